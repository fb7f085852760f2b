import { Refusal } from '@wirebench/engine';
import {
  APP_MIME_TYPE,
  type AppOutcome,
  asArray,
  asObject,
  asString,
  type JsonObject,
  parseJson,
  uiMeta,
} from '@wirebench/wire';

/** The HTML and `_meta.ui` in the answer to reading `uri`. Its entry in the list may hold the metadata instead. */
export function appIn(
  outcome: AppOutcome,
  uri: string,
  listed: unknown,
  masked: (text: string) => string,
): { html: string; meta: JsonObject } {
  const unread = (why: string) => new Refusal(masked(`The app ${uri} cannot be shown. ${why}`));
  if ('failure' in outcome) throw unread(outcome.failure.message);
  if ('error' in outcome)
    throw unread(`The server answered resources/read with ${masked(outcome.error).slice(0, 300)}.`);
  const contents = asArray(asObject(parseJson(outcome.result)).contents).map(asObject);
  const content = contents.find((each) => each.uri === uri) ?? contents[0];
  const blob = asString(content?.blob);
  const html = asString(content?.text) ?? (blob && new TextDecoder().decode(Buffer.from(blob, 'base64')));
  if (!content || !html) throw unread('The server sent no text or blob for it.');
  const type = asString(content.mimeType) ?? APP_MIME_TYPE;
  // Plain HTML is shown, and has a finding.
  if (!/^text\/html/i.test(type)) throw unread(`Its mimeType is ${type.slice(0, 100)}, not ${APP_MIME_TYPE}.`);
  return { html, meta: { ...uiMeta(listed), ...uiMeta(content) } };
}
