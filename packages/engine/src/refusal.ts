import type { Trouble } from './transports/transport.ts';

/** Wirebench's reason for not doing what was asked. Its message is for the person; it is never a crash. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** Given where the cause is a server that could not be reached, and not what was asked. */
    readonly trouble?: Trouble,
  ) {
    super(message);
  }
}

/** What `work` gives, or undefined if it is refused. Any other error is a fault, and goes on. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
