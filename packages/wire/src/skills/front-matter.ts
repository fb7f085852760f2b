/** The YAML between the `---` lines that open a file, and what follows them. */
export function splitFrontMatter(file: string): { yaml: string; body: string } | undefined {
  const opening = /^\uFEFF?---[ \t]*\r?\n/.exec(file)?.[0];
  if (opening === undefined) return undefined;
  const rest = file.slice(opening.length - 1);
  const closing = /\n---[ \t]*\r?(\n|$)/.exec(rest);
  if (!closing) return undefined;
  return { yaml: rest.slice(1, closing.index + 1), body: rest.slice(closing.index + closing[0].length) };
}
