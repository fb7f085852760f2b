import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export const homeFolder = (): string =>
  resolve(process.env.WIREBENCH_HOME || envPaths('wirebench', { suffix: '' }).data);

export const recordingsFolder = (): string => join(homeFolder(), 'recordings');

export const conversationsFolder = (): string => join(homeFolder(), 'conversations');

/** A path with a leading ~ written out, as a shell would. */
export const withHome = (path: string, home: string): string => path.replace(/^~(?=$|[/\\])/, () => home);
