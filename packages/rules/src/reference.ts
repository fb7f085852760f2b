// The text of docs/rules.md.
import { MODERN_REVISION } from '@wirebench/wire';
import type { Group } from './group.ts';
import { GROUPS, RULES } from './groups.ts';
import { type Rule, specUrl } from './rule.ts';
import { UNOBSERVABLE } from './unobservable.ts';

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

- A rule holds only in its revisions. The revision is read from the handshake, or from each request.
- "Whose" says which side is at fault. Rules for clients matter most for a tapped host.
- Repeats of a finding are counted, not listed.
- Nobody is blamed for a masked value or for a frame that was broken on purpose, nor the server for refusing that frame.

${GROUPS.filter(({ rules }) => rules.length > 0)
  .map(section)
  .join('\n\n')}

## Limits

Checking never holds up the traffic, so some checks stop short. Where one does, it reports nothing.

| Check | Limit |
| --- | --- |
| Duplicate keys | Requests and responses of up to 256 KiB. |
| Base64 | The length, and the first and last 256 KiB. |
| Credentials in logs | The first 16 KiB of a message. |
| A result against \`outputSchema\` | 200,000 applications of a subschema, or 3,000 for a result over 1 MiB. \`format\` is not asserted. |
| \`pattern\` and \`uniqueItems\` | A pattern is run only if its worst case on that text is small; arrays of up to 1,000 items. |
| Findings | 50 for one message or item, and 10,000 for one rule; further ones of that rule are counted. |

## What cannot be observed

| Topic | Requirements that traffic does not show |
| --- | --- |
${UNOBSERVABLE.map(([topic, requirements]) => `| ${topic} | ${requirements} |`).join('\n')}
`;
