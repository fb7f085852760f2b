import { spawn } from 'node:child_process';
import { webUrl } from '@wirebench/wire';
import { tell } from './terminal.ts';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Opens an http or https link in `$BROWSER` or the system's browser, as one argument and through no shell. */
export function openInBrowser(link: string): void {
  const url = webUrl(link);
  if (!url) return tell('That is not an http or https link, so it was not opened.');
  const [command = 'xdg-open', ...args] = process.env.BROWSER
    ? [process.env.BROWSER]
    : (OPENERS[process.platform] ?? []);
  spawn(command, [...args, url.href], { detached: true, stdio: 'ignore' })
    .on('error', () => tell(`No browser could be started with ${command}; open the link yourself.`))
    .unref();
}
