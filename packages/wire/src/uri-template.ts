/** By RFC 6570 operator: what an expansion starts with, and the characters that it can never hold. */
const EXPANSIONS = new Map([
  ['', ['', '/?#']],
  ['+', ['', '']],
  ['#', ['#', '']],
  ['.', ['.', '/?#']],
  ['/', ['/', '?#']],
  [';', [';', '/?#']],
  ['?', ['?', '/#']],
  ['&', ['&', '/#']],
]);

/** Whether a template can expand to a URI. It tracks every offset at once, so no template can make it backtrack. */
export function fitsTemplate(template: string, uri: string): boolean {
  let offsets = new Set([0]);
  for (const [index, part] of template.split(/\{([^{}]*)\}/).entries()) {
    const from = [...offsets];
    if (index % 2 === 0) {
      offsets = new Set(from.flatMap((at) => (uri.startsWith(part, at) ? at + part.length : [])));
      continue;
    }
    const [start = '', never = ''] = EXPANSIONS.get(/^[+#./;?&]?/.exec(part)?.[0] ?? '') ?? [];
    // One variable after `/` is one segment.
    const stops = start === '/' && !/[,*]/.test(part) ? `/${never}` : never;
    const inside = new Set(from.flatMap((at) => (uri.startsWith(start, at) ? at + start.length : [])));
    for (const at of inside) if (at < uri.length && !stops.includes(uri.charAt(at))) inside.add(at + 1);
    offsets = new Set([...from, ...inside]);
  }
  return offsets.has(uri.length);
}
