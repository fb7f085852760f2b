// The text of docs/rules.md.
import { MODERN_REVISION } from '@wirebench/wire';
import type { Group } from './group.ts';
import { GROUPS, RULES } from './groups.ts';
import { type Rule, specUrl } from './rule.ts';

const cell = (text: string) => text.replaceAll('|', '\\|');

function revisions({ since, until }: Rule): string {
  if (since === undefined) return until === undefined ? 'all' : `to ${until}`;
  if (since === (until ?? MODERN_REVISION)) return since;
  return until === undefined ? `from ${since}` : `${since} to ${until}`;
}

const row = (rule: Rule) =>
  `| [\`${rule.id}\`](${specUrl(rule)}) | ${rule.severity} | ${rule.side} | ${revisions(rule)} | ${cell(rule.title)} | ${cell(rule.fix)} |`;

const section = ({ title, about, rules }: Group) =>
  [
    `## ${title}\n`,
    ...(about ? [`${about}\n`] : []),
    '| Rule | Severity | Whose | Revisions | Requirement | Fix |',
    '| --- | --- | --- | --- | --- | --- |',
    ...rules.map(row),
  ].join('\n');

export const reference = (): string => `# Rules

<!-- Generated from packages/rules by \`npm run rules\`. -->

Wirebench holds traffic to these ${RULES.length} rules, live and in recordings. A broken MUST is an error, a broken SHOULD is a
warning, and advice is a note. Each rule's name links to its source.

${GROUPS.filter(({ rules }) => rules.length > 0)
  .map(section)
  .join('\n\n')}
`;
