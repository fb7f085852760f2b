import { rootOfSkill } from './paths.ts';

/** Namesakes that still look alike after this many segments go by their URIs. */
const MOST_SEGMENTS = 4;

/** A label for each skill: its name, after as much of its path as tells it from its namesakes. */
export function skillLabels(skills: readonly { uri: string; name: string }[]): string[] {
  const labels = skills.map(({ name }) => name);
  for (let depth = 1; depth <= MOST_SEGMENTS + 1; depth++) {
    const counts = new Map<string, number>();
    for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
    if (counts.size === labels.length) break;
    for (const [index, { uri, name }] of skills.entries()) {
      if (counts.get(labels[index] ?? '') === 1) continue;
      const prefix = rootOfSkill(uri).split('/').slice(2, -1);
      labels[index] = depth > MOST_SEGMENTS ? uri : [...prefix.slice(-depth), name].join('/');
    }
  }
  return labels;
}
