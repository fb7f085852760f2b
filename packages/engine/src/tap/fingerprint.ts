import { createHash } from 'node:crypto';

/** Stands for a text of any length in comparisons. */
export const fingerprint = (text: string): string =>
  text.length <= 200 ? text : createHash('sha256').update(text).digest('base64');
