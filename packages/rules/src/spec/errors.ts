import {
  asString,
  HEADER_MISMATCH,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  MISSING_CAPABILITY,
  MODERN_REVISION,
  PARSE_ERROR,
  RESOURCE_NOT_FOUND,
  UNSUPPORTED_REVISION,
  URL_ELICITATION_REQUIRED,
} from '@wirebench/wire';
import type { Group } from '../group.ts';
import { defineRules } from '../rule.ts';
import { quote, requestText } from '../words.ts';
import { always, excused, itemOf, legacy, modern, must, should, turnedAway } from './define.ts';

const CODES = modern('basic#error-codes');
const NOT_FOUND = 'server/resources#error-handling';

const R = defineRules({
  'error-code-reserved': must(
    'server',
    CODES,
    'Of the codes from -32020 to -32099, only those that the specification defines are used',
    'Use a standard code, or one of your own outside -32768 to -32000.',
  ),
  'error-code-retired': must(
    'server',
    CODES,
    'The codes -32002 and -32042 are no longer used',
    'Use -32602 for a resource that does not exist, and an `input_required` result to ask for a visit to a URL.',
  ),
  'error-code-range': should(
    'server',
    CODES,
    'A server’s own codes lie outside -32768 to -32000',
    'Use a standard code, or one of your own outside -32768 to -32000.',
  ),
  'resource-not-found': must(
    'server',
    modern(NOT_FOUND),
    'A resource that does not exist is error -32602',
    'Answer a read of an unknown URI with error -32602.',
  ),
  'resource-not-found-legacy': should(
    'server',
    legacy(NOT_FOUND),
    'A resource that does not exist is error -32002, or -32602 as in later revisions',
    'Answer a read of an unknown URI with error -32002.',
  ),
  'resource-contents-empty': should(
    'server',
    modern(NOT_FOUND),
    'An empty `contents` does not stand for a missing resource',
    'Answer with error -32602 if the resource does not exist, and with one empty text if it is empty.',
  ),
  'prompt-error-code': should(
    'server',
    always('server/prompts#error-handling'),
    'An unknown prompt or a missing argument is error -32602',
    'Answer an unknown prompt name, or a missing argument, with error -32602.',
  ),
});

const STANDARD = new Set([
  PARSE_ERROR,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  INVALID_PARAMS,
  INTERNAL_ERROR,
  HEADER_MISMATCH,
  MISSING_CAPABILITY,
  UNSUPPORTED_REVISION,
]);
// Only the error's own words can say that this is why the request failed.
const NO_RESOURCE = /\b(unknown|no such) resource\b|^resource\b.{0,300}\b(not found|does not exist)/i;
const BAD_PROMPT = /\b(unknown|no such) prompt\b|^prompt\b.{0,300}\bnot found|missing required arg/i;

export const errors: Group = {
  title: 'Error codes',
  rules: Object.values(R),
  watch: (report) => ({
    reply(seen) {
      const { message, exchange, asked, session, revision } = seen;
      // A probe's own rule says which code it must get.
      if (exchange?.from !== 'client' || !asked || asked.probe !== undefined) return;
      const { method } = exchange;
      if (message.kind === 'result') {
        const { contents } = message.result;
        if (method === 'resources/read' && Array.isArray(contents) && contents.length === 0 && !excused(seen))
          report(R['resource-contents-empty'], `The result of ${requestText(exchange)} has an empty contents array.`, {
            path: ['result', 'contents'],
            item: itemOf(exchange),
          });
        return;
      }
      const { code } = message.error;
      if (typeof code !== 'number' || !Number.isInteger(code) || session.detects(asked)) return;
      const said = asString(message.error.message)?.slice(0, 500) ?? '';
      const has = `The error for ${requestText(exchange)} (${quote(said)}) has code ${code}`;
      const place = { path: ['error', 'code'], key: `${method} ${code}` };
      const isModern = revision === MODERN_REVISION;
      if (isModern && (code === RESOURCE_NOT_FOUND || code === URL_ELICITATION_REQUIRED))
        report(R['error-code-retired'], `${has}, which ${revision} has retired.`, place);
      else if (isModern && code <= -32020 && code >= -32099 && !STANDARD.has(code))
        report(R['error-code-reserved'], `${has}, which is reserved for the specification.`, {
          ...place,
          key: `${code}`,
        });
      else if (code === INVALID_PARAMS || asked.faulty) return;
      else if (method === 'resources/read' && code !== RESOURCE_NOT_FOUND && NO_RESOURCE.test(said))
        report(R[isModern ? 'resource-not-found' : 'resource-not-found-legacy'], `${has}.`, place);
      else if (method === 'prompts/get' && BAD_PROMPT.test(said)) report(R['prompt-error-code'], `${has}.`, place);
      else if (code <= -32000 && code >= -32768 && !STANDARD.has(code) && !excused(seen) && !turnedAway(seen))
        report(R['error-code-range'], `${has}, in the range that JSON-RPC reserves.`, { ...place, key: `${code}` });
    },
  }),
};
