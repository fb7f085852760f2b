import { Refusal } from '@wirebench/engine';
import { countOf, type FindingCommands, isString, messageOf, oneOf } from '@wirebench/wire';
import { muteKey, readMutes, storeMute } from '../mutes.ts';
import type { OpenServer, Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const FINDING_INPUTS: Inputs<FindingCommands> = {
  check: { server: isString },
  mute: { server: isString, rule: isString, muted: oneOf(true, false) },
};

async function check({ client, findings }: OpenServer): Promise<string> {
  const { runCheck } = await import('../../check/runner.ts');
  const { probes, stopped, gap } = await runCheck(client, {
    onStep: (step) => findings.tell(true, `Checking: ${step}…`),
  });
  await findings.catchUp();
  return stopped ?? gap?.message ?? `Checked: every list, and ${countOf(probes, 'probe')}. No tool was called.`;
}

export const findingHandlers = (workbench: Workbench): Handlers<FindingCommands> => ({
  async check({ server: id }) {
    const server = workbench.get(id);
    const { client, findings } = server;
    if (findings.state.check?.running) throw new Refusal('A check of this server is already running.');
    client.ready();
    findings.tell(true, 'Checking…');
    findings.tell(false, client.recorder.masker.text(await check(server).catch(messageOf)));
  },

  async mute({ server, rule, muted }) {
    const { spec, recording, findings } = workbench.tab(server);
    const key = muteKey(spec, recording.header.target);
    await storeMute(key, rule, muted);
    findings.setMuted(readMutes(key));
  },
});
