const VERBS = 'create list update delete search export sync archive'.split(' ');
const NOUNS = 'invoice ticket customer branch report order project message document account'.split(' ');
const FIELDS = 'id query limit cursor status owner labels since region dry_run format priority'.split(' ');
const WORDS =
  'the matching records for a given workspace with optional filters and returns each page sorted by date when access is allowed'.split(
    ' ',
  );
const SHAPES = [
  { type: 'string' },
  { type: 'string', format: 'date-time' },
  { type: 'string', enum: ['open', 'pending', 'closed'] },
  { type: 'integer', minimum: 1, maximum: 500 },
  { type: 'boolean', default: false },
  { type: 'array', items: { type: 'string' } },
];

export interface Tool {
  name: string;
  description: string;
  inputSchema: { type: 'object'; properties: Record<string, object>; required?: string[] };
}

/** Seeded content: the same seed and the same requests give the same bytes. */
export class Content {
  constructor(private state: number) {}

  words(count: number): string {
    return Array.from({ length: count }, () => this.pick(WORDS)).join(' ');
  }

  row(id: number) {
    return {
      id,
      kind: this.pick(NOUNS),
      note: this.words(5),
      amount: this.below(1e6) / 100,
      active: this.below(2) === 1,
      tags: [this.pick(VERBS), this.pick(VERBS)],
    };
  }

  fillerTool(index: number): Tool {
    const [verb, noun, first] = [this.pick(VERBS), this.pick(NOUNS), this.below(FIELDS.length)];
    const fields = [...FIELDS, ...FIELDS].slice(first, first + 5 + this.below(6));
    const properties = this.properties(fields);
    return {
      name: `${verb}_${noun}_${String(index).padStart(5, '0')}`,
      description: `Use this to ${verb} one ${noun}. It reads ${this.words(12 + this.below(20))}.`,
      inputSchema: { type: 'object', properties, required: fields.slice(0, 2) },
    };
  }

  /** The first property is always plain text, for the benchmark to type in. */
  wideTool(width: number): Tool {
    const fields = Array.from({ length: width }, (_, index) => `field_${String(index).padStart(3, '0')}`);
    return {
      name: 'wide_form',
      description: `Has ${width} properties.`,
      inputSchema: { type: 'object', properties: { ...this.properties(fields), field_000: { type: 'string' } } },
    };
  }

  private properties(names: string[]): Record<string, object> {
    return Object.fromEntries(
      names.map((name) => [name, { ...this.pick(SHAPES), description: `Selects ${this.words(6)}.` }]),
    );
  }

  private below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  private pick<Item>(list: Item[]): Item {
    return list[this.below(list.length)] as Item;
  }
}
