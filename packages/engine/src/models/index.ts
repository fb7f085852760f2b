export { ModelChoice } from './choice.ts';
export { EndpointModel } from './endpoint-model.ts';
export { samplingPrompt } from './sampling.ts';
