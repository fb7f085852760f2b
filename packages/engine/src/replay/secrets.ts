// Saved calls and recordings hold masks where secrets were. A mask is never sent.
import { inJson, maskOf, NUMBER_LABEL, replaceMasks, type SavedCall, withoutMaskNumbers } from '@wirebench/wire';
import type { Masker } from '../recording/masker.ts';
import { Refusal } from '../refusal.ts';

function secretFor(masker: Masker, mask: string, name: string): string | undefined {
  if (name === NUMBER_LABEL) return undefined;
  const own = JSON.stringify(masker.target).includes(mask) ? mask : maskOf(name);
  const value = masker.restore(own);
  if (value === own) return undefined;
  // A numbered mask is a further spelling. Only that of JSON is certain, and only where the value has no other.
  return own === mask || inJson(value) !== value || encodeURIComponent(value) === value ? value : undefined;
}

/** JSON text with each mask replaced by the live target's secret of that name. Throws a `Refusal` if it has none. */
export function withSecrets(masker: Masker, text: string): string {
  return replaceMasks(text, (mask, name) => {
    // Wirebench writes no mask without a label into a payload.
    if (name === undefined) return mask;
    const value = secretFor(masker, mask, name);
    if (value !== undefined) return inJson(value);
    const cure = name === NUMBER_LABEL ? '' : ` Give the target a variable or header ${name}.`;
    throw new Refusal(`It holds ${mask}, for which this target has no secret, and a mask is never sent.${cure}`);
  });
}

export const comparable = (masker: Masker, text: string): string => withoutMaskNumbers(masker.text(text));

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
