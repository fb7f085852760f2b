import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { webUrl } from '@wirebench/wire';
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

/** Opens an http or https link in `$BROWSER` or the system's browser, as one argument and through no shell. */
export function openInBrowser(link: string): void {
  const url = webUrl(link);
  if (!url) return tell('That is not an http or https link, so it was not opened.');
  const [command = 'xdg-open', ...words] = opener();
  const args = (words.includes('%s') ? words : [...words, '%s']).map((word) => (word === '%s' ? url.href : word));
  spawn(command, args, { detached: true, stdio: 'ignore' })
    .on('error', () => tell(`No browser could be started with ${command}; open the link yourself.`))
    .unref();
}
