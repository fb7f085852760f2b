export interface DraftCommands {
  /** Whether the text holds a secret that an open tab would mask. The page itself knows only the masks. */
  holdsSecret(input: { text: string }): boolean;
}
