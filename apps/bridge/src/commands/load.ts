import { notYet } from '../cli/flags.ts';

export async function run(_: string[]): Promise<number> {
  throw notYet('"wirebench load"');
}
