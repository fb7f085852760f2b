import { type Item, itemNoun, type ListKind } from '@wirebench/wire';

const LONGEST_TITLE = 200;
const wordsOf = (text: string) =>
  text
    .slice(0, LONGEST_TITLE)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The line under an item's name. A title that only repeats the name or the description makes way for the description. */
export function aboutLine(
  kind: ListKind,
  { key, title, description }: Pick<Item, 'key' | 'title' | 'description'>,
): string {
  if (!title || !description) return title || description || 'No description';
  // A URI is clipped before the part that its title repeats.
  const named = new Set(kind === 'tools' || kind === 'prompts' ? [...wordsOf(key), itemNoun(kind)] : []);
  const repeats = description.startsWith(title) || wordsOf(title).every((word) => named.has(word));
  return repeats ? description : `${title} · ${description}`;
}
