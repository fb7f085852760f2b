/** A task that has not been seen to end. */
export interface OpenTask {
  id: string;
  tool?: string;
  /** In milliseconds since 1970. */
  startedAt: number;
  expiresAt?: number;
  /** The call that follows it in this tab, if one does. */
  call?: number;
}

export interface TaskCommands {
  /** Follows a task by its id, and gives the call that does so. With `cancel`, the call is cancelled at once. */
  pickUpTask(input: { server: string; id: string; cancel?: boolean }): number;
  /** Stops offering a task. The server hears nothing. */
  forgetTask(input: { server: string; id: string }): void;
}
