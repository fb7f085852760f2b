// The page's Share: previews of a tab's recording, and the export of what was previewed.
import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { describeCall, previewOf, Redaction, type Survey, surveyOf } from '@wirebench/engine';
import {
  asObject,
  EXPORT_FORMATS,
  type ExportRequest,
  type InputOf,
  isNumber,
  oneOf,
  type OutputOf,
  type Shape,
  type SharePreview,
  wrongField,
} from '@wirebench/wire';
import { CHOICES } from '../server/features/share.ts';
import type { Workbench } from '../server/workbench.ts';
import { exported, inTurns } from './formats.ts';

const CALLS_SHOWN = 100;
const SURVEY_KEPT_MS = 120_000;

const REQUEST: Shape<ExportRequest> = {
  ...CHOICES,
  format: oneOf(...EXPORT_FORMATS),
  through: isNumber,
  payloads: oneOf(true, false),
};

/** Each change of a choice needs the same survey again. */
let latest: { key: string; survey: Promise<Survey>; timer: NodeJS.Timeout } | undefined;

async function redactionFor(workbench: Workbench, input: InputOf<'sharePreview'>): Promise<Redaction> {
  const recording = workbench.recording(input.server);
  const through = Math.min(input.through, recording.folds.seq);
  const key = `${input.server} ${through}`;
  const survey = latest?.key === key ? latest.survey : inTurns(surveyOf(recording, through));
  clearTimeout(latest?.timer);
  latest = { key, survey, timer: setTimeout(() => (latest = undefined), SURVEY_KEPT_MS).unref() };
  return new Redaction(recording, await survey, input);
}

export const previewFor = async (workbench: Workbench, input: InputOf<'sharePreview'>): Promise<SharePreview> =>
  inTurns(previewOf(await redactionFor(workbench, input)));

export async function callsFor(workbench: Workbench, input: InputOf<'shareCalls'>): Promise<OutputOf<'shareCalls'>> {
  const redaction = await redactionFor(workbench, input);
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
  const chunks = exported(await redactionFor(workbench, { ...request, server }), request);
  // Taken first, so that a refusal is still an error page and not a broken download.
  const first = await chunks.next();
  response.setHeader('Content-Type', 'application/octet-stream').write(first.done ? '' : first.value);
  // A failure at either end destroys both, which the page sees as a broken download.
  await pipeline(chunks, response).catch(() => {});
}
