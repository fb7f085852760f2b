import type { JsonPath } from '@wirebench/wire';

/** A path that jq takes as it is, and JavaScript after a variable's name: `.rows[3]["first name"]`. */
export function formatPath(path: JsonPath): string {
  const steps = path.map((key) =>
    typeof key === 'string' && /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return steps.join('').replace(/^(?!\.)/, '.');
}
