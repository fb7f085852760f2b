import { pathToFileURL } from 'node:url';
import { VERSION } from '@wirebench/engine';
import { byRule, RULES } from '@wirebench/rules';
import type { CheckReport } from './report.ts';

/** In a SARIF message, braces make a placeholder and `[text](target)` a link. */
const plain = (text: string) => ({ text: text.replace(/[{}]/g, '$&$&').replaceAll('](', '] (') });

/** SARIF 2.1.0. A result's location is its event's line in the recording. */
export function sarifReport({ findings, recording, failure }: CheckReport): string {
  const groups = byRule(findings);
  const artifactLocation = { uri: pathToFileURL(recording).href };
  const rules = groups.map(([{ rule, severity, fix, spec }]) => ({
    id: rule,
    shortDescription: plain(RULES.find(({ id }) => id === rule)?.title ?? rule),
    help: plain(fix),
    helpUri: spec,
    defaultConfiguration: { level: severity },
  }));
  const results = groups.flatMap((group, ruleIndex) =>
    group.map(({ rule, severity, message, seq, count, item }) => ({
      ruleId: rule,
      ruleIndex,
      level: severity,
      message: plain(message),
      occurrenceCount: count,
      locations: [
        {
          physicalLocation: { artifactLocation, region: { startLine: seq + 1 } },
          logicalLocations: item && [{ name: item.key, fullyQualifiedName: `${item.kind}/${item.key}` }],
        },
      ],
    })),
  );
  const invocation = {
    executionSuccessful: !failure,
    toolExecutionNotifications: failure && [{ level: 'error', message: plain(failure.message) }],
  };
  return JSON.stringify({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Wirebench', version: VERSION, rules } }, invocations: [invocation], results }],
  });
}
