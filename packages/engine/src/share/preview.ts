// What an export would hold, in words that are themselves safe to show.
import {
  type Call,
  callSubject,
  compactJson,
  type EventStore,
  masksIn,
  notesIn,
  isJson,
  plainParams,
  preview,
  type RecordingHeader,
  type SharedCall,
  type SharePreview,
  type Suspect,
  storedFrame,
  textAt,
} from '@wirebench/wire';
import { leavingPresentation, type Parcel } from './parcel.ts';
import type { Redaction } from './redaction.ts';
import { Survey } from './survey.ts';

type Source = EventStore & { header: RecordingHeader };

const MOST_LISTED = 500;

/** Long work, which pauses after each event so that whoever runs it can do other things. */
export type Work<Result> = Generator<undefined, Result>;

export function* surveyOf(recording: Source, through: number, survey = new Survey()): Work<Survey> {
  survey.pushHeader(recording.header);
  for (let seq = 1; seq <= through; seq++) yield void survey.push(recording.read(seq));
  return survey;
}

const titleOf = ({ mask }: Redaction, request: Pick<Call, 'method' | 'name'>) => preview(mask(callSubject(request)));

function placeOf(redaction: Redaction | undefined, seq: number): Pick<Suspect, 'where' | 'row'> {
  if (!redaction) return { where: 'a note or a conversation’s words', row: 0 };
  if (seq === 0) return { where: 'the target', row: 0 };
  const { survey } = redaction;
  const event = redaction.read(seq);
  const exchange = survey.exchanges.bySeq.get(survey.requestOf(seq));
  if (event.type === 'noise') return { where: 'stray output', row: seq };
  if (event.type.startsWith('http-'))
    return {
      where: event.type.replace('http-', 'an HTTP '),
      row: exchange?.seq ?? (('http' in event && event.http) || seq),
    };
  if (event.type !== 'frame') return { where: event.type, row: seq };
  if (!exchange) return { where: `a frame from the ${event.from}`, row: seq };
  const title = titleOf(redaction, exchange);
  if (exchange.reply === seq) return { where: `the reply to ${title}`, row: exchange.seq };
  return { where: exchange.seq === seq ? title : `a notification about ${title}`, row: seq };
}

/** A long value's first characters are its issuer's prefix, or too few to matter. */
const hintOf = (value: string) => `${value.length >= 24 ? `${value.slice(0, 4)}… ` : ''}${value.length} characters`;

function presented(parcel: Parcel): SharePreview['presented'] {
  const { annotations, words } = leavingPresentation(parcel);
  const all = [...annotations, ...(words ? [words.annotations] : [])];
  const hiddenSteps = all.flatMap(({ steps }) => steps.filter(({ hidden }) => hidden));
  return {
    notes: all.flatMap(notesIn).length,
    hidden: hiddenSteps.length + new Set(all.flatMap(({ kinds }) => kinds)).size,
    said: words?.said.length ?? 0,
  };
}

/** The parcel's redactions must be new, since each counts all that it has masked. */
export function* previewOf(parcel: Parcel): Work<SharePreview> {
  const { redactions } = parcel;
  const [{ survey, choices }] = redactions;
  const masks = new Map<string, number>();
  const tally = (line: object) => {
    for (const mask of masksIn(JSON.stringify(line))) masks.set(mask, (masks.get(mask) ?? 0) + 1);
  };
  let [events, http] = [0, false];
  for (const redaction of redactions) {
    tally(redaction.recording.header);
    for (const seq of redaction.kept()) {
      const event = redaction.recording.read(seq);
      if (event.masked) tally(event);
      http ||= event.type === 'http-request';
      events++;
      yield void redaction.masked(event);
    }
  }
  const ofPresentation = presented(parcel);

  // The counts are copied now, since describing a place masks it once more.
  const entries = new Map<string, { label: string; kept: boolean; count: number }>();
  for (const { value, label, kept, count } of redactions.flatMap(({ redactor }) => redactor.entries))
    entries.set(value, { label, kept, count: count + (entries.get(value)?.count ?? 0) });
  const countOf = (value: string) => entries.get(value)?.count ?? 0;
  const suspects: Suspect[] = [];
  let [number, unlisted] = [0, 0];
  for (const [value, { seq, survey: foundBy }] of survey.suspects) {
    const { label = '', kept = false, count = 0 } = entries.get(value) ?? {};
    number++;
    if (count === 0) continue;
    const home = redactions.find((each) => each.survey === foundBy);
    if (suspects.length >= MOST_LISTED && !kept) unlisted++;
    else suspects.push({ number, label, hint: hintOf(value), seq, ...placeOf(home, seq), count, kept });
  }
  const sum = (count: (redaction: Redaction) => number) => redactions.reduce((total, each) => total + count(each), 0);
  const droppedCalls = sum(({ dropped }) => dropped.size);
  const personal = [
    ...[...survey.homes.keys()].map((value) => ({ kind: 'folder' as const, value, count: countOf(value) })),
    ...[...new Set(survey.homes.values())].map((value) => ({ kind: 'user' as const, value, count: countOf(value) })),
  ];
  return {
    events,
    calls: sum((each) => each.survey.calls.all.length) - droppedCalls,
    droppedEvents: sum((each) => each.survey.seq) - events,
    droppedCalls,
    http,
    masked: [...masks].slice(0, MOST_LISTED).map(([mask, count]) => ({ mask, count })),
    suspects,
    unlisted,
    personal: personal.filter(({ count }) => count > 0),
    chosen: choices.mask.map(countOf),
    presented: ofPresentation,
  };
}

export function describeCall(redaction: Redaction, call: Call): SharedCall {
  const frame = storedFrame(redaction, call.seq);
  const params = isJson(frame) ? textAt(frame, ['params']) : undefined;
  const detail = textAt(params ?? '{}', [call.fork ? 'inputResponses' : 'arguments']);
  return {
    seq: call.seq,
    title: titleOf(redaction, call),
    detail: preview(compactJson(detail ?? (call.name === undefined ? plainParams(params) : ''))),
    branch: call.fork !== undefined,
    dropped: redaction.dropped.has(call),
  };
}
