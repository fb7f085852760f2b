import { join } from 'node:path';

/** An environment in which Wirebench keeps its files in `home`, and finds none of this machine's own configs. */
export const isolatedEnvironment = (home: string): NodeJS.ProcessEnv => ({
  ...process.env,
  WIREBENCH_HOME: home,
  HOME: home,
  USERPROFILE: home,
  XDG_CONFIG_HOME: join(home, '.config'),
  APPDATA: join(home, 'AppData/Roaming'),
  LOCALAPPDATA: join(home, 'AppData/Local'),
  CLAUDE_CONFIG_DIR: undefined,
  CODEX_HOME: undefined,
});
