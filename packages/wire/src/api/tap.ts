// Taps and their breakpoints, as the page sees it.

export interface TapCommands {}
