import { addTo, hasMask } from '@wirebench/wire';
import { shortened } from './keys.ts';

/** The key with the members of these names left blank, at any depth. */
const blanked = (params: unknown, names: Set<string>) =>
  shortened(JSON.stringify(params, (name, value: unknown) => (names.has(name) ? 0 : value)));

/** Requests whose params hold masks, filed under the rest of their params, since a mask matches any value. */
export class MaskedKeys<Value> {
  /** By the names of the masked members. A recording has few such sets, however many calls it has. */
  private readonly shapes = new Map<string, { names: Set<string>; values: Map<string, Value[]> }>();

  add(key: string, value: Value): void {
    const names = new Set<string>();
    const params: unknown = JSON.parse(key, (name, member: unknown) => {
      if (hasMask(member)) names.add(name);
      return member;
    });
    if (names.size === 0) return;
    const id = JSON.stringify([...names]);
    const shape = this.shapes.get(id) ?? { names, values: new Map<string, Value[]>() };
    this.shapes.set(id, shape);
    const rest = blanked(params, names);
    addTo(shape.values, rest, value);
  }

  /** Those that differ from `key` only in members that have a mask. */
  near(key: string): Value[] {
    const params: unknown = JSON.parse(key);
    return [...this.shapes.values()].flatMap(({ names, values }) => values.get(blanked(params, names)) ?? []);
  }
}
