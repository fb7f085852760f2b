import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isSecretName } from '@wirebench/engine';
import { webUrl } from '@wirebench/wire';
import { modelChoice } from '../models/choice.ts';
import { tell } from './terminal.ts';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** `$BROWSER` is a program's path, or a command line in which `%s` may stand for the link. */
function opener({ BROWSER: chosen = '' } = process.env): string[] {
  if (chosen.trim() === '') return OPENERS[process.platform] ?? [];
  return existsSync(chosen) ? [chosen] : chosen.trim().split(/\s+/);
}

/** A browser needs its desktop's variables, which no list could name, so only secrets are kept from it. */
function desktopEnvironment(): NodeJS.ProcessEnv {
  const keys = Object.values(modelChoice.settings().endpoints).map(({ key }) => key.from === 'variable' && key.name);
  // XDG_ACTIVATION_TOKEN lets the new window take the focus.
  const withheld = (name: string) => keys.includes(name) || (isSecretName(name) && !name.startsWith('XDG_'));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld(name)));
}

/** Opens an http or https link in `$BROWSER` or the system's browser, as one argument and through no shell. */
export function openInBrowser(link: string): void {
  const url = webUrl(link);
  if (!url) return tell('That is not an http or https link, so it was not opened.');
  const [command = 'xdg-open', ...words] = opener();
  const args = (words.includes('%s') ? words : [...words, '%s']).map((word) => (word === '%s' ? url.href : word));
  spawn(command, args, { env: desktopEnvironment(), detached: true, stdio: 'ignore' })
    .on('error', () => tell(`No browser could be started with ${command}; open the link yourself.`))
    .unref();
}
