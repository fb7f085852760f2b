// What the page is told of a recording, whether a bridge or the offline viewer holds it.
import type { ServerState } from './api.ts';
import type { FindingsState } from './api/findings.ts';
import { guessName } from './guess-name.ts';
import { asString } from './json/values.ts';
import type { Recording } from './recording.ts';

/** The id of the element in which an HTML export holds its recording, as base64 of gzip. */
export const VIEWER_DATA_ID = 'recording';

/** A tap's recording is named after the host as well. */
export function serverNameOf({ header, folds }: Recording): string {
  const { identity, signedAs } = folds.catalog;
  const server = (asString(identity?.info.name) ?? signedAs)?.slice(0, 100) || guessName(header.target);
  return header.tap ? `${folds.hosts.state.host ?? 'Host'} → ${server}` : server;
}

/** A tab's state as far as its recording tells it. A connection of ours adds what only it knows. */
export function recordedState(
  id: string,
  recording: Recording & { path?: string },
  findings: { state: FindingsState; version: number },
): ServerState {
  const { header, folds, path = '', torn, unknown } = recording;
  const { era, revision, sse } = folds.ready ?? {};
  return {
    id,
    name: serverNameOf(recording),
    tap: header.tap && { url: header.tap.url, ...folds.hosts.state },
    target: header.target,
    connection: { status: 'recorded', era, revision, sse },
    settings: { features: [], roots: [], watched: [] },
    waiting: [],
    updates: [],
    recording: { path, startedAt: Date.parse(header.startedAt), torn, unknown },
    findings: findings.state,
    versions: {
      seq: folds.seq,
      calls: folds.calls.version,
      catalog: folds.catalog.version,
      findings: findings.version,
    },
  };
}

/** Whether Wirebench has a connection of its own, as opposed to only a recording. */
export const isLiveTab = ({ connection }: ServerState): boolean => connection.status !== 'recorded';
