import { type Item, oncePer } from '@wirebench/wire';

const haystack = oncePer((item: Item) =>
  [item.label ?? item.key, item.label && item.key, item.title, item.description, item.args].join('\n').toLowerCase(),
);

export const wordsOf = (query: string): string[] => query.toLowerCase().split(/\s+/).filter(Boolean);

/** Whether every one of `wordsOf` a query is somewhere in the texts. */
export function holdWords(texts: (string | undefined)[], words: string[]): boolean {
  const text = texts.join(' ').toLowerCase();
  return words.every((word) => text.includes(word));
}

/** The items that hold every word in their name, title, description or argument names; matches by name first. */
export function searchItems<Each extends Item>(items: Each[], query: string): Each[] {
  const words = wordsOf(query);
  if (words.length === 0) return items;
  const [exact, named, described]: [Each[], Each[], Each[]] = [[], [], []];
  for (const item of items) {
    const text = haystack(item);
    let last = 0;
    for (const word of words) last = last < 0 || !text.includes(word) ? -1 : Math.max(last, text.indexOf(word));
    const { length } = item.label ?? item.key;
    if (last >= length) described.push(item);
    else if (last >= 0) (words[0]?.length === length ? exact : named).push(item);
  }
  return [...exact, ...named, ...described];
}
