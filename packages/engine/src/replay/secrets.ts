// Saved calls and recordings hold masks where secrets were. A mask is never sent.
import type { SavedCall } from '@wirebench/wire';
import type { Masker } from '../recording/masker.ts';
import { Refusal } from '../refusal.ts';

const MASK = /\[masked ([\w.-]+)(?: \d+)?\]/g;

const inJson = (text: string) => JSON.stringify(text).slice(1, -1);

function secretFor(masker: Masker, mask: string, name: string): string | undefined {
  if (name === 'number') return undefined;
  const own = JSON.stringify(masker.target).includes(mask) ? mask : `[masked ${name}]`;
  const value = masker.restore(own);
  if (value === own) return undefined;
  // A numbered mask is a further spelling. Only that of JSON is certain, and only where the value has no other.
  return own === mask || inJson(value) !== value || encodeURIComponent(value) === value ? value : undefined;
}

/** JSON text with each mask replaced by the live target's secret of that name. Throws a `Refusal` if it has none. */
export function withSecrets(masker: Masker, text: string): string {
  return text.replace(MASK, (mask, name: string) => {
    const value = secretFor(masker, mask, name);
    if (value !== undefined) return inJson(value);
    const cure = name === 'number' ? '' : ` Give the target a variable or header ${name}.`;
    throw new Refusal(`It holds ${mask}, for which this target has no secret, and a mask is never sent.${cure}`);
  });
}

/** Masked, and without the numbers of masks, which depend on the order in which one run met its secrets. */
export const comparable = (masker: Masker, text: string): string => masker.text(text).replace(MASK, '[masked $1]');

/** A recorded call without the live target's secrets, which its recording may not have known for secrets. */
export function withoutSecrets<Call extends SavedCall>(masker: Masker, call: Call): Call {
  const { name, params, answers, expect } = call;
  const plain = (text: string | undefined) => text && comparable(masker, text);
  return {
    ...call,
    name: masker.text(name),
    params: params && masker.text(params),
    answers: answers.map(({ key, question, answer }) => ({
      key,
      question: plain(question),
      answer: masker.text(answer),
    })),
    expect: { ...expect, reply: plain(expect.reply) },
  };
}
