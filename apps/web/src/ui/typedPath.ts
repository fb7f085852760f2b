/** A path as it was typed or pasted: a file manager copies one with quotes around it. */
export const typedPath = (text: string) => text.trim().replace(/^(["'])(.+)\1$/, '$2');
