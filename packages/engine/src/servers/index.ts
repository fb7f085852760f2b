export { parseTargetLine } from './target-line.ts';
