import type { Arrow, Lane } from './sequence.ts';
import { countOf } from './units.ts';

export const LANE_NAMES: Record<Lane, string> = {
  person: 'You',
  model: 'Model',
  app: 'App',
  client: 'Wirebench',
  server: 'Server',
};

/** Mermaid's own limit is 50,000; the rest is room for the heading. */
const MAX_CHARACTERS = 49_500;

/**
 * Leaves only characters that mean nothing to Mermaid or to HTML, and writes the others as entities. Control and
 * bidi characters would act again once decoded, so they become spaces.
 */
const asText = (text: string): string =>
  text
    .replace(/[\p{C}\p{Z}]+/gu, ' ')
    .trim()
    .replace(/[^\p{L}\p{N} .,_/()?!'=·…-]/gu, (char) => `#${char.codePointAt(0)};`) || '(empty)';

function lineOf({ from, to, text, reply }: Arrow): string {
  const ends =
    from === to ? `Note over ${LANE_NAMES[from]}` : `${LANE_NAMES[from]}${reply ? '-->>' : '->>'}${LANE_NAMES[to]}`;
  return `  ${ends}: ${asText(text)}`;
}

/** The last of `total` arrows, or as many of them as Mermaid will draw. A tapped `host` stands in Wirebench's lane. */
export function toMermaid(arrows: Arrow[], total: number, host?: string): string {
  const lines = arrows.map(lineOf);
  let room = MAX_CHARACTERS;
  const kept = lines.slice(lines.findLastIndex((line) => (room -= line.length + 1) < 0) + 1);
  const left = total - kept.length;
  return [
    'sequenceDiagram',
    `  actor ${LANE_NAMES.person}`,
    ...(['model', 'app'] as const)
      .filter((lane) => arrows.some(({ from, to }) => from === lane || to === lane))
      .map((lane) => `  participant ${LANE_NAMES[lane]}`),
    `  participant ${LANE_NAMES.client}${host === undefined ? '' : ` as ${asText(host)}`}`,
    `  participant ${LANE_NAMES.server}`,
    ...(left > 0
      ? [`  Note over ${LANE_NAMES.person},${LANE_NAMES.server}: ${countOf(left, 'earlier step')} left out`]
      : []),
    ...kept,
    '',
  ].join('\n');
}
