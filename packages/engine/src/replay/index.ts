export { AnswerSheet, isRootsAnswer } from './answer-sheet.ts';
export { afterAccepting, type Replayed, replay, type Seen } from './replay.ts';
export { readTextFile } from '../servers/config-text.ts';
export { entryNamed, type OpenedFile, SavedFile } from './saved-file.ts';
export { comparable, withoutSecrets, withSecrets } from './secrets.ts';
export { variablesIn, Withholding, withoutSuspects } from './withheld.ts';
