import { Refusal } from '@wirebench/engine';
import {
  isBreakpoint,
  isDecision,
  isNumber,
  isPairs,
  isString,
  listOf,
  parseFilter,
  type TapCommands,
} from '@wirebench/wire';
import { tapsOf } from '../../tap/taps.ts';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';
import { serverList } from './servers.ts';

export const TAP_INPUTS: Inputs<TapCommands> = {
  tapSnippet: { listed: isString },
  breakpoints: { server: isString },
  setBreakpoints: { server: isString, breakpoints: listOf(isBreakpoint) },
  decideHeld: { server: isString, seq: isNumber, decision: isDecision },
  planTry: { server: isString, call: isNumber },
  tryCall: { server: isString, call: isNumber, values: isPairs },
};

const trying = () => import('../../tap/trying.ts');

export function tapHandlers(workbench: Workbench): Handlers<TapCommands> {
  const control = (server: string) => tapsOf(workbench).control(server);
  return {
    tapSnippet: async ({ listed }) =>
      (await import('../../tap/snippets.ts')).snippetFor((await serverList(workbench)).entry(listed)),
    breakpoints: ({ server }) => control(server).ask(),
    setBreakpoints({ server, breakpoints }) {
      // The traffic's search leaves a faulty term out. Here that would catch more than was meant.
      const mistake = breakpoints.map(({ filter }) => parseFilter(filter).mistake).find(Boolean);
      if (mistake) throw new Refusal(mistake);
      return control(server).ask({ breakpoints });
    },
    decideHeld: ({ server, seq, decision }) => control(server).ask({ decide: { seq, decision } }),
    planTry: async (input) => (await trying()).revisit(workbench, input).plan(),
    tryCall: async (input) => (await trying()).tryCall(workbench, input),
  };
}
