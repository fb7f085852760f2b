// The page's Share and Present's export: previews of what would leave, and the export of what was previewed.
import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import {
  asidesOf,
  describeCall,
  type Parcel,
  previewOf,
  Redaction,
  Refusal,
  Survey,
  surveyOf,
} from '@wirebench/engine';
import {
  asObject,
  EXPORT_FORMATS,
  type ExportRequest,
  type InputOf,
  isBoolean,
  isNumber,
  type OnShow,
  type OutputOf,
  oneOf,
  optional,
  type Presentation,
  type Recording,
  type Said,
  type Shape,
  type ShareChoices,
  type SharePreview,
  wrongField,
} from '@wirebench/wire';
import { annotationsOf } from '../present/annotation-files.ts';
import { isOnShow } from '../server/features/present.ts';
import { CHOICES } from '../server/features/share.ts';
import type { Workbench } from '../server/workbench.ts';
import { exported, inTurns } from './formats.ts';

const CALLS_SHOWN = 100;
const SURVEY_KEPT_MS = 120_000;
const SURVEYS_KEPT = 2;

const REQUEST: Shape<ExportRequest> = {
  ...CHOICES,
  format: oneOf(...EXPORT_FORMATS),
  through: isNumber,
  payloads: isBoolean,
  onShow: optional(isOnShow),
};

type Wanted = Pick<ShareChoices, 'keep' | 'mask'> & Pick<OnShow, 'recordings'> & { said?: Said[] };

/** Each change of a choice needs the same surveys again. Present's export has those of its lists of calls beside it. */
const surveyed = new Map<string, { surveys: Promise<Survey[]>; timer: NodeJS.Timeout }>();

async function surveyAll(sources: [Recording, through: number][], asides: string[]): Promise<Survey[]> {
  const surveys: Survey[] = [];
  for (const [recording, through] of sources) {
    const survey = new Survey(surveys[0]);
    if (surveys.length === 0) survey.pushAsides(asides);
    surveys.push(await inTurns(surveyOf(recording, through, survey)));
  }
  return surveys;
}

async function parcelFor(workbench: Workbench, { recordings, said, keep, mask }: Wanted): Promise<Parcel> {
  const sources = recordings.map(({ server, through }): [Recording, number] => {
    const recording = workbench.recording(server);
    return [recording, Math.min(through, recording.folds.seq)];
  });
  const presentation: Presentation = {
    annotations: sources.map(([recording]) => annotationsOf(recording)),
    words: said && {
      said: said.map((each) => ({ ...each, text: workbench.mask(each.text) })),
      annotations: annotationsOf(),
    },
  };
  const asides = asidesOf(presentation);
  const key = JSON.stringify([recordings.map(({ server }, index) => [server, sources[index]?.[1]]), asides]);
  const surveys = surveyed.get(key)?.surveys ?? surveyAll(sources, asides);
  const forget = (old: string) => void (clearTimeout(surveyed.get(old)?.timer), surveyed.delete(old));
  forget(key);
  surveyed.set(key, { surveys, timer: setTimeout(() => forget(key), SURVEY_KEPT_MS).unref() });
  for (const old of [...surveyed.keys()].slice(0, -SURVEYS_KEPT)) forget(old);
  const [first, ...others] = (await surveys).map(
    (survey, index) =>
      new Redaction(workbench.recording(recordings[index]?.server ?? ''), survey, {
        keep,
        mask,
        drop: recordings[index]?.drop ?? [],
      }),
  );
  if (!first) throw new Refusal('No recording is on show, so there is nothing to export.');
  return { redactions: [first, ...others], presentation };
}

const alone = ({ server, through, drop, keep, mask }: InputOf<'sharePreview'>): Wanted => ({
  recordings: [{ server, through, drop }],
  keep,
  mask,
});

export const previewFor = async (workbench: Workbench, input: InputOf<'sharePreview'>): Promise<SharePreview> =>
  inTurns(previewOf(await parcelFor(workbench, alone(input))));

export const previewOfShow = async (
  workbench: Workbench,
  { onShow, keep, mask }: InputOf<'presentPreview'>,
): Promise<SharePreview> => inTurns(previewOf(await parcelFor(workbench, { ...onShow, keep, mask })));

export async function callsFor(workbench: Workbench, input: InputOf<'shareCalls'>): Promise<OutputOf<'shareCalls'>> {
  const [redaction] = (await parcelFor(workbench, alone(input))).redactions;
  const search = input.search.trim().toLowerCase();
  const found = redaction.survey.calls.all.filter(
    ({ seq, method, name = '' }) => String(seq) === search || `${method} ${name}`.toLowerCase().includes(search),
  );
  return { calls: found.slice(-CALLS_SHOWN).map((call) => describeCall(redaction, call)), total: found.length };
}

export async function sendExport(
  workbench: Workbench,
  server: string,
  body: unknown,
  response: ServerResponse,
): Promise<void> {
  const field = wrongField(REQUEST, asObject(body));
  if (field) throw new Error(`The export’s "${field}" is missing or wrong.`);
  const request = body as ExportRequest;
  const { onShow, format, keep, mask } = request;
  if (onShow && format !== 'html') throw new Error('A presentation is exported only as a web page.');
  const wanted = onShow ? { ...onShow, keep, mask } : alone({ ...request, server });
  const chunks = exported(await parcelFor(workbench, wanted), request);
  // Taken first, so that a refusal is still an error page and not a broken download.
  const first = await chunks.next();
  response.setHeader('Content-Type', 'application/octet-stream').write(first.done ? '' : first.value);
  // A failure at either end destroys both, which the page sees as a broken download.
  await pipeline(chunks, response).catch(() => {});
}
