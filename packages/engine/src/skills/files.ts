import { parseJson, readSkill, type Skill } from '@wirebench/wire';
import type { Client } from '../client.ts';
import type { Outcome } from '../pending.ts';

/** The skills of the latest listing, as the recording has them: with masks where secrets were. */
export function listedSkills({ lists, recorder: { folds } }: Client): Skill[] {
  if (!lists.includes('skills')) return [];
  const entries = folds.catalog.listings.skills.items.map(({ key }) => folds.catalog.definition('skills', key));
  return entries.map((entry) => readSkill(parseJson(entry))).filter(({ uri }) => uri !== '');
}

/** An ordinary call, which the rules verify as they do any read of a skill's file. */
export const readSkillFile = ({ calls, recorder }: Client, uri: string): Promise<Outcome> =>
  calls.start('resources/read', recorder.masker.restore(JSON.stringify({ uri }))).outcome;
