import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The path of something that is built beside the command, which may have been started through a link. */
export const builtFile = (name: string): string => join(dirname(realpathSync(process.argv[1] ?? '')), name);
