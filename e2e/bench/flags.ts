import { parseArgs } from 'node:util';

/** A benchmark's command line: `--help`, `--markdown`, and flags that take a value. Exits if it is wrong. */
export class Flags<Name extends string> {
  readonly positionals: string[];
  readonly markdown: boolean;
  readonly #values: Record<string, unknown>;

  constructor(
    private readonly usage: string,
    defaults: Record<Name, string>,
  ) {
    const { values, positionals } = this.#parse(defaults);
    if (values.help) {
      console.log(usage);
      process.exit(0);
    }
    this.#values = values;
    this.positionals = positionals;
    this.markdown = values.markdown === true;
  }

  text(name: Name): string {
    return String(this.#values[name]);
  }

  count(name: Name): number {
    const text = this.text(name);
    return /^[1-9]\d*$/.test(text) ? Number(text) : this.refuse(`--${name} takes a whole number from 1.`);
  }

  refuse(problem: string): never {
    console.error(`${problem}\n\n${this.usage}`);
    process.exit(2);
  }

  #parse(defaults: Record<string, string>) {
    const texts = Object.entries(defaults).map(([name, text]) => [name, { type: 'string', default: text }] as const);
    const options = { ...Object.fromEntries(texts), markdown: { type: 'boolean' }, help: { type: 'boolean' } } as const;
    try {
      return parseArgs({ allowPositionals: true, options });
    } catch (error) {
      return this.refuse((error as Error).message);
    }
  }
}
