// Saved calls and recordings hold masks where secrets were. A mask is never sent.
import type { Masker } from '../recording/masker.ts';
import { Refusal } from '../refusal.ts';

const MASK = /\[masked(?: ([\w.-]+)( \d+)?)?\]/g;

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

function secretFor(masker: Masker, mask: string, name?: string): string | undefined {
  if (name === undefined || name === 'number') return undefined;
  const own = JSON.stringify(masker.target).includes(mask) ? mask : `[masked ${name}]`;
  const value = masker.restore(own);
  if (value === own) return undefined;
  // A numbered mask is a further spelling. Only that of JSON is certain, and only where the value has no other.
  return own === mask || inJson(value) !== value || encodeURIComponent(value) === value ? value : undefined;
}

/** JSON text with each mask replaced by the live target's secret of that name. Throws a `Refusal` if it has none. */
export function withSecrets(masker: Masker, text: string): string {
  return text.replace(MASK, (mask, name?: string) => {
    const value = secretFor(masker, mask, name);
    if (value !== undefined) return inJson(value);
    const cure = name === undefined || name === 'number' ? '' : ` Give the target a variable or header ${name}.`;
    throw new Refusal(`It holds ${mask}, for which this target has no secret, and a mask is never sent.${cure}`);
  });
}

/** Masked, and without the numbers of masks, which depend on the order in which one run met its secrets. */
export const comparable = (masker: Masker, text: string): string =>
  masker.text(text).replace(MASK, (mask, name?: string) => (name === undefined ? mask : `[masked ${name}]`));
