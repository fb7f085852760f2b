import { CREDENTIAL, namesSecret } from '@wirebench/rules';

const MEMBER_NAME = /"([^"\\]{1,200})"\s*:/g;

/**
 * The JSON of what was typed, without a form's members that are `marked` or named as secrets. Typed JSON may be half
 * written and cannot be taken apart, so if it holds a secret there is nothing to store.
 */
export function withoutSecrets(typed: unknown, marked: string[]): string | undefined {
  const isSecret = (name = '') => marked.includes(name) || namesSecret(name);
  let clean = true;
  const json = JSON.stringify(typed, (key, value: unknown) => {
    if (key === 'members') return (value as { key: string }[]).filter((member) => !isSecret(member.key));
    if (typeof value === 'string')
      clean &&= !CREDENTIAL.test(value) && ![...value.matchAll(MEMBER_NAME)].some(([, name]) => isSecret(name));
    return value;
  });
  return clean ? json : undefined;
}
