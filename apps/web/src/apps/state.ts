import type { McpUiDisplayMode } from '@modelcontextprotocol/ext-apps/app-bridge';
import type { OpenedApp } from '@wirebench/wire';
import { createStore } from '../ui/store.ts';
import type { Recorded } from './channel.ts';

export type Wish = { kind: 'link'; url: URL } | { kind: 'tool'; request: Recorded } | { kind: 'fullscreen' };
export type Consent = Wish & { key: number; settle(agreed: boolean): void };

/** What the page shows of one run of an app. */
export interface AppState {
  phase: 'reading' | 'starting' | 'running' | 'stopped';
  /** Why it could not start, or was stopped. */
  problem?: string;
  opened?: OpenedApp;
  mode: McpUiDisplayMode;
  /** Those that the app can be shown in. */
  modes: McpUiDisplayMode[];
  height: number;
  consents: Consent[];
  /** The read of its resource, and its own calls, while they have not ended. */
  calls: number[];
  /** What it has offered the model: its latest messages, and its context. */
  messages: Recorded[];
  context?: Recorded;
  /** How many policy violations and errors it has had, and the latest. */
  faults?: { count: number; latest: Recorded };
}

/** Where an app starts, and goes back to. Full screen covers the traffic, so it is never that. */
export const restingMode = (modes: McpUiDisplayMode[]): McpUiDisplayMode =>
  modes.find((mode) => mode !== 'fullscreen') ?? 'inline';

/** An app that can be shown only in full screen is hidden while it is not there. */
export const isOutOfSight = ({ phase, mode, modes }: AppState): boolean => phase === 'running' && !modes.includes(mode);

export function createAppState() {
  const store = createStore<AppState>({
    phase: 'reading',
    mode: 'inline',
    modes: ['inline'],
    height: 240,
    consents: [],
    calls: [],
    messages: [],
  });
  const change = (part: (now: AppState) => Partial<AppState>) => store.set({ ...store.get(), ...part(store.get()) });
  let asked = 0;

  /** Whether the person agrees. A request that the app takes back is taken off the screen. */
  const agrees = (wish: Wish, signal: AbortSignal) =>
    new Promise<boolean>((resolve) => {
      const key = ++asked;
      const settle = (agreed: boolean) => {
        change(({ consents }) => ({ consents: consents.filter((each) => each.key !== key) }));
        resolve(agreed);
      };
      if (signal.aborted) return resolve(false);
      signal.addEventListener('abort', () => settle(false));
      change(({ consents }) => ({ consents: [...consents, { ...wish, key, settle }] }));
    });

  /** Shows the questions of `call` until `work` has settled. */
  function during<Result>(call: number, work: Promise<Result>): Promise<Result> {
    change(({ calls }) => ({ calls: [...calls, call] }));
    return work.finally(() => change(({ calls }) => ({ calls: calls.filter((each) => each !== call) })));
  }

  return { ...store, change, agrees, during };
}

export type AppStore = ReturnType<typeof createAppState>;
