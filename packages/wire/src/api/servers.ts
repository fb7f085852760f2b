// Choosing a server: typed, saved, or found in a host's config.

export interface ServerCommands {
  /** `line` is a command line or a URL; without it, the demo server. Gives the server's id. */
  add(input: { line?: string }): string;
}
