import { check, type Question } from './check.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(check(data)));
postMessage('ready');
