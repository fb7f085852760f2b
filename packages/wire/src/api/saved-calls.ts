// Saved calls, replay and load, as the page sees it.

export interface SavedCallCommands {}
