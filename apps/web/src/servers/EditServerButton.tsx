/** The part of a server's settings that the editor opens at. */
export type EditorField = 'command' | 'cwd' | 'env' | 'url' | 'headers' | 'tls' | 'protocol' | 'timeouts' | 'oauth';

/** Opens the editor on the open server's settings, to connect again with changes or to save them. */
export function EditServerButton(_: { label?: string; field?: EditorField }) {
  return null;
}
