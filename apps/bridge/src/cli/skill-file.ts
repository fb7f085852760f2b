import { type Client, getEntryFor } from '@wirebench/engine';
import { Findings, type SkillRead } from '@wirebench/rules';
import { complain, oneLine } from './terminal.ts';

function mention({ skill, uri, verdict }: SkillRead): void {
  if (verdict.status === 'unverified')
    for (const { text } of verdict.mismatches)
      complain(oneLine(`Unverified, so a host would not use it: ${uri} ${text}.`));
  else if (verdict.status === 'unchecked') complain(oneLine(`${uri} is not verified. ${verdict.why}`));
  else if (verdict.status === 'dynamic') complain(oneLine(`${skill.uri} is dynamic, so there is no digest to verify.`));
}

/** Gets the entry of the skill that holds a file. Gives what to call after the read: it says if the file does not match. */
export async function prepareToVerify(client: Client, uri: string): Promise<() => boolean> {
  const reads: SkillRead[] = [];
  const findings = new Findings([{ title: '', rules: [], watch: () => ({ skillRead: (read) => reads.push(read) }) }]);
  client.recorder.folds.observe((step) => findings.push(step));
  await getEntryFor(client.ready(), uri);
  return () => {
    for (const read of reads) mention(read);
    return reads.every(({ verdict }) => verdict.status !== 'unverified');
  };
}
