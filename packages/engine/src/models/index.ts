export { ModelChoice } from './choice.ts';
export type { EndpointModel } from './endpoint-model.ts';
export { samplingPrompt } from './sampling.ts';
