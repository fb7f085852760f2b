// Past recordings, as the page sees it.

export interface RecordingCommands {}
