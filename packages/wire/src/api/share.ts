// Sharing a recording, as the page sees it.

export interface ShareCommands {}
