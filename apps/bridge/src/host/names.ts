// The names that a model knows tools by. Both providers take 1 to 64 letters, digits, "_" and "-".
const LONGEST = 64;
const LONGEST_PREFIX = 20;

const valid = (name: string) => name.replace(/[^\w-]/g, '_').slice(0, LONGEST);

/** Hands out each name once, numbering those that are asked for again. */
export class Names {
  private readonly taken = new Set<string>();
  /** The last number that each wanted name got, so that many namesakes take no longer than as many others. */
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly separator = '_',
    private readonly longest = LONGEST,
  ) {}

  take(wanted: string): string {
    let [name, number] = [wanted.slice(0, this.longest), this.numbers.get(wanted) ?? 1];
    while (this.taken.has(name)) {
      const suffix = `${this.separator}${++number}`;
      name = wanted.slice(0, this.longest - suffix.length) + suffix;
    }
    this.numbers.set(wanted, number);
    this.taken.add(name);
    return name;
  }
}

export interface Named {
  name: string;
  renamed?: 'clash' | 'invalid';
}

/**
 * For each server, its tools' names for a model, by their own. A name that is valid and that no other server has
 * is never changed, and `spare` is given last, for the host's own tool.
 */
export function nameTools(
  servers: { label: string; tools: string[] }[],
  spare: string,
): { names: Map<string, Named>[]; spare: string } {
  const owners = new Map<string, number>();
  for (const { tools } of servers)
    for (const name of new Set(tools.map(valid))) owners.set(name, (owners.get(name) ?? 0) + 1);
  const clashes = (tool: string) => (owners.get(valid(tool)) ?? 0) > 1;
  const keeps = (tool: string) => owners.get(tool) === 1 && valid(tool) === tool;

  const [taken, prefixes] = [new Names(), new Names('_', LONGEST_PREFIX)];
  for (const { tools } of servers) for (const tool of tools.filter(keeps)) taken.take(tool);
  const names = servers.map(({ label, tools }) => {
    const prefix = prefixes.take(
      valid(label)
        .slice(0, LONGEST_PREFIX)
        .replace(/(?<=.)[_-]+$/, ''),
    );
    const named = (tool: string): Named => {
      if (keeps(tool)) return { name: tool };
      return clashes(tool)
        ? { name: taken.take(valid(`${prefix}__${tool}`)), renamed: 'clash' }
        : { name: taken.take(valid(tool)), renamed: 'invalid' };
    };
    return new Map(tools.map((tool) => [tool, named(tool)]));
  });
  return { names, spare: taken.take(spare) };
}
