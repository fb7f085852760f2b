// Findings, as the page sees them.

export interface FindingCommands {
  check(input: { server: string }): void;
}
