import { ModelChoice } from '@wirebench/engine';

/** One choice for the host view and for sampling, in every page of this bridge. */
export const modelChoice = new ModelChoice();
