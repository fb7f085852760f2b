import { SKILLS_GET } from '@wirebench/wire';
import { ask } from '../source/hooks.ts';
import { select } from '../source/selection.ts';

export async function openSkill(server: string, uri: string): Promise<void> {
  await ask(server, 'call', { method: SKILLS_GET, params: JSON.stringify({ uri }) });
  select({ server, kind: 'skills', item: uri, run: undefined });
}
