import { copyOf } from '@wirebench/wire';

/** Remembers a judgement of names, which recur. A server could bring endless new ones, so it starts over at `most`. */
export function rememberedByName<Verdict>(most: number, judge: (name: string) => Verdict): (name: string) => Verdict {
  const judged = new Map<string, { verdict: Verdict }>();
  return (name) => {
    const known = judged.get(name);
    if (known) return known.verdict;
    if (judged.size >= most) judged.clear();
    const verdict = judge(name);
    // A copy: a slice would keep its whole text in memory.
    judged.set(copyOf(name), { verdict });
    return verdict;
  };
}
