import { expect, test } from 'vitest';
import { openPage } from '../support/bridge.ts';
import { everythingHttp } from '../support/cli.ts';

test('every copy of a call asks for a task where a legacy tool runs only as one', async () => {
  const page = await openPage(['--url', await everythingHttp()]);
  await page.server();
  const copiesOf = (name: string) => page.ask('copies', { method: 'tools/call', params: JSON.stringify({ name }) });
  const { frame, curl, command } = await copiesOf('simulate-research-query');
  expect(JSON.parse(frame)).toHaveProperty('params.task', {});
  expect([curl, command]).toEqual([expect.stringContaining('"task":{}'), expect.stringContaining(' --task ')]);
  expect(JSON.parse((await copiesOf('echo')).frame)).not.toHaveProperty('params.task');
});
