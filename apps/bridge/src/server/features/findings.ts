import { Refusal } from '@wirebench/engine';
import { countOf, type FindingCommands, isBoolean, isString, messageOf, optional } from '@wirebench/wire';
import { readMutes, storeMute } from '../mutes.ts';
import { serverKey } from '../server-key.ts';
import type { OpenServer, Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const FINDING_INPUTS: Inputs<FindingCommands> = {
  check: { server: isString, skills: optional(isBoolean) },
  mute: { server: isString, rule: isString, muted: isBoolean },
};

async function check({ client, findings }: OpenServer, skills?: boolean): Promise<string> {
  const { runCheck } = await import('../../check/runner.ts');
  const { probes, skillFiles, stopped, gap } = await runCheck(client, {
    skills,
    onStep: (step) => findings.tell(true, `Checking: ${step}…`),
  });
  await findings.catchUp();
  const files = skillFiles === undefined ? '' : `${countOf(skillFiles, 'skill file')}, `;
  return stopped ?? gap?.message ?? `Checked: every list, ${files}and ${countOf(probes, 'probe')}. No tool was called.`;
}

export const findingHandlers = (workbench: Workbench): Handlers<FindingCommands> => ({
  async check({ server: id, skills }) {
    const server = workbench.get(id);
    const { client, findings } = server;
    if (findings.state.check?.running) throw new Refusal('A check of this server is already running.');
    client.ready();
    findings.tell(true, 'Checking…');
    findings.tell(false, client.recorder.masker.text(await check(server, skills).catch(messageOf)));
  },

  async mute({ server, rule, muted }) {
    const { spec, recording, findings } = workbench.tab(server);
    const key = serverKey(spec, recording.header.target);
    await storeMute(key, rule, muted);
    findings.setMuted(readMutes(key));
  },
});
