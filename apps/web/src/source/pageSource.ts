// The `#source` of the page that a bridge serves. The offline viewer is built with its own.
import { bridgeSource } from './bridgeSource.ts';
import { dialInWorker } from './dialInWorker.ts';

export const source = bridgeSource(dialInWorker);
