// The host's part in a conversation. A server's recording holds only the steps that concern that server.

/**
 * `picked`: the person chose a prompt. `attached`: the application chose a resource. `proposed`: the model chose a tool.
 * `allowed`, `edited` and `denied`: what the person made of that. `given`: what then went into the model's context.
 */
export const HOST_STEPS = ['picked', 'attached', 'proposed', 'allowed', 'edited', 'denied', 'given'] as const;
export type HostStep = (typeof HOST_STEPS)[number];

/** Words between the person and the model. No server sees them, so no server's recording holds them. */
export interface Said {
  /** Wall-clock milliseconds. */
  at: number;
  by: 'person' | 'model';
  text: string;
  /** The model's name; without one, the person played the model. */
  model?: string;
}
