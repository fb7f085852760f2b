// Comparing, and the edit loop, as the page sees it.

export interface CompareCommands {}
