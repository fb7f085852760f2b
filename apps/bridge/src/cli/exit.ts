export const EXIT = { fine: 0, refused: 1, usage: 2, unreachable: 3, needsInput: 4 } as const;

export class UsageError extends Error {}

const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Runs `cleanUp` when the person or the system ends Wirebench. A second signal does not wait for it. */
export function onInterrupt(cleanUp: (signal: string) => Promise<unknown>): void {
  let ending = false;
  for (const [signal, code] of Object.entries(SIGNALS)) {
    process.on(signal, () => {
      if (ending) process.exit(code);
      ending = true;
      void cleanUp(signal).finally(() => process.exit(code));
    });
  }
}
