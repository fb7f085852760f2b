// A tap says that it is running with a small file in the home folder, which is how a bridge finds it.
// These files come and go at any moment, and a tap must work without them.
import { readdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isNumber, isString, maybeText, oneOf, parseJson, shaped } from '@wirebench/wire';
import { homeFolder } from '../recording/home.ts';
import { makeFolder } from '../recording/make-folder.ts';
import { writeWholeSync } from '../stored/whole-file.ts';
import { unlessGone } from '../unless-gone.ts';

/** Long enough for a running bridge to notice a tap that ended at once. */
const KEPT_MS = 60_000;

export interface Announcement {
  pid: number;
  /** The recording's absolute path. */
  recording: string;
  /** The control socket, and the word that must come with each request on it. */
  socket?: string;
  token?: string;
  ended?: true;
}

export interface AnnouncedTap extends Announcement {
  id: string;
  running: boolean;
}

const isAnnouncement = shaped({
  version: oneOf(1),
  pid: (pid) => isNumber(pid) && Number(pid) > 0,
  recording: isString,
  socket: maybeText,
  token: maybeText,
});

const folder = () => join(homeFolder(), 'taps');
const fileOf = (id: string) => join(folder(), `${id}.json`);

export function announce(id: string, announcement: Announcement): void {
  unlessGone(() => {
    makeFolder(folder());
    writeWholeSync(fileOf(id), JSON.stringify({ version: 1, ...announcement }), 0o600);
  });
}

/** The taps that are running, and those that ended a short while ago, oldest first. */
export function announcedTaps(): AnnouncedTap[] {
  const ids = (unlessGone(() => readdirSync(folder())) ?? []).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
  return ids.sort().flatMap((id) => {
    const found = parseJson(unlessGone(() => readFileSync(fileOf(id), 'utf8')));
    if (!isAnnouncement(found)) return [];
    const tap = found as Announcement;
    return { ...tap, id, running: !tap.ended && unlessGone(() => process.kill(tap.pid, 0)) === true };
  });
}

/** Removes the announcements of taps that are long gone. */
export function sweepTaps(): void {
  for (const { id, running, socket } of announcedTaps()) {
    if (running || !unlessGone(() => Date.now() - statSync(fileOf(id)).mtimeMs > KEPT_MS)) continue;
    unlessGone(() => rmSync(fileOf(id)));
    // Only a tap that was killed outright leaves its socket behind.
    if (socket === undefined) continue;
    unlessGone(() => rmSync(socket));
    unlessGone(() => rmdirSync(dirname(socket)));
  }
}
