import {
  asArray,
  asObject,
  asString,
  estimateTokens,
  formatCount,
  isObject,
  type JsonObject,
  type JsonPath,
  UNSEEN,
  toolTokens,
} from '@wirebench/wire';
import type { Entry, Group, Report } from '../group.ts';
import { defineRules } from '../rule.ts';
import { pathText, quote } from '../words.ts';

const CATALOG_TOKENS = 20_000;
const RESULT_TOKENS = 25_000;
const NAMED_ARGUMENTS = 5;
const NOTE = { severity: 'note', side: 'server' } as const;

const R = defineRules({
  'description-missing': {
    ...NOTE,
    title: 'A tool or prompt has a description',
    fix: 'Say in `description` what it does and when to use it, since a model chooses by that.',
    spec: 'server/tools#tool',
  },
  'argument-description-missing': {
    ...NOTE,
    title: 'A tool’s arguments have descriptions',
    fix: 'Give each property a `description` with its meaning, unit and format.',
    spec: 'server/tools#tool',
  },
  'catalog-large': {
    ...NOTE,
    title: `The tools cost a model at most ${formatCount(CATALOG_TOKENS)} tokens`,
    fix: 'Merge or drop tools and shorten their schemas, since all of them go into every prompt.',
    spec: 'server/tools#listing-tools',
  },
  'result-large': {
    ...NOTE,
    title: `A tool’s result costs a model at most ${formatCount(RESULT_TOKENS)} tokens`,
    fix: 'Page or filter the result, or return a resource link to the whole.',
    spec: 'server/tools#resource-links',
  },
  'invisible-characters': {
    ...NOTE,
    title: 'What a model reads of a definition has no invisible characters',
    fix: 'Remove them, since a model reads what a person who reviews the text cannot see.',
    spec: 'server/tools#security-considerations',
  },
  'description-changed': {
    ...NOTE,
    title: 'A description stays the same from one listing to the next',
    fix: 'Keep descriptions fixed, since a person approved the earlier text and prompt caches hold it.',
    spec: 'server/tools#security-considerations',
  },
});

const PROSE = new Set(['description', 'title']);

/** The first invisible character. A joiner is at home in emoji and many scripts, but not between ASCII characters. */
function invisibleIn(text: string): string | undefined {
  if (!/[^\t\n\r\x20-\x7e]/.test(text)) return undefined;
  const run = text.replaceAll('\r', '').match(UNSEEN)?.[0] ?? /(?<=^|[\x20-\x7e])[\u200c\u200d]/.exec(text)?.[0];
  return run?.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
}

/** The first text for a model, at any depth, that has an invisible character. */
function hiddenText(value: unknown): { path: JsonPath; code: string } | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, child] of Object.entries(value)) {
    const code = typeof child === 'string' && PROSE.has(key) ? invisibleIn(child) : undefined;
    const found = code === undefined ? hiddenText(child) : { path: [], code };
    if (found) return { ...found, path: [Array.isArray(value) ? Number(key) : key, ...found.path] };
  }
  return undefined;
}

const undescribed = (value: unknown) => !asString(asObject(value).description)?.trim();

function describesItself(report: Report, { item, label, value, path }: Entry): void {
  if ((item.kind !== 'tools' && item.kind !== 'prompts') || !isObject(value)) return;
  if (undescribed(value)) report(R['description-missing'], `${label} has no description.`, { item, path });
  // A `$ref` may lead to a description.
  const bare = Object.entries(asObject(asObject(value.inputSchema).properties))
    .filter(([, schema]) => undescribed(schema) && asObject(schema).$ref === undefined)
    .map(([name]) => name);
  if (bare[0] === undefined) return;
  const more = bare.length > NAMED_ARGUMENTS ? ` and ${bare.length - NAMED_ARGUMENTS} more` : '';
  report(
    R['argument-description-missing'],
    `${label} does not describe ${bare.slice(0, NAMED_ARGUMENTS).map(quote).join(', ')}${more}.`,
    { item, path: [...path, 'inputSchema', 'properties', bare[0]] },
  );
}

/** Images and audio are not read as text, and structured content usually repeats the text. */
function resultTokens({ content, structuredContent }: JsonObject, frame: string): number {
  const blocks = asArray(content).map(asObject);
  const texts = blocks.map(({ text, resource }) => asString(text) ?? asString(asObject(resource).text) ?? '');
  const onlyText = blocks.every(({ type }) => type === 'text');
  const asText = texts.reduce((sum, text) => sum + estimateTokens(text), 0);
  return structuredContent !== undefined && onlyText ? Math.max(asText, estimateTokens(frame) - asText) : asText;
}

export const quality: Group = {
  title: 'Model-facing quality',
  about: 'Advice on what a model is given to read. Tokens are estimated at four characters each.',
  rules: Object.values(R),
  watch(report) {
    const descriptions = new Map<string, string>();
    return {
      entry(entry) {
        const { item, label, value, path } = entry;
        describesItself(report, entry);
        const hidden = hiddenText(value);
        if (hidden) {
          const message = `${label} has the invisible character U+${hidden.code} in its ${pathText(hidden.path)}.`;
          report(R['invisible-characters'], message, { item, path: [...path, ...hidden.path] });
        }
        if (item.key !== entry.name) return;
        const key = `${item.kind} ${item.key}`;
        const [before, now] = [descriptions.get(key), asString(asObject(value).description) ?? ''];
        descriptions.set(key, now);
        if (before === undefined || before === now) return;
        const message = `${label} changed its description between two listings, from ${quote(before)} to ${quote(now)}.`;
        report(R['description-changed'], message, { item, path: [...path, 'description'], key: 'changed' });
      },
      list({ kind, entries }) {
        const given = kind === 'tools' ? entries.filter(({ item, name }) => item.key === name) : [];
        const tokens = given.reduce((total, { value }) => total + toolTokens(value), 0);
        if (tokens <= CATALOG_TOKENS) return;
        const message = `The ${formatCount(entries.length)} tools make a large catalog, of about ${formatCount(tokens)} tokens.`;
        report(R['catalog-large'], message, { key: 'large', path: ['result', 'tools'] });
      },
      reply({ message, exchange, text }) {
        if (message.kind !== 'result' || exchange?.from !== 'client') return;
        const { method, name } = exchange;
        const code = invisibleIn(asString(message.result.instructions) ?? '');
        if (code !== undefined) {
          const path = ['result', 'instructions'];
          report(R['invisible-characters'], `The instructions have the invisible character U+${code}.`, { path });
        }
        const tokens = method === 'tools/call' ? resultTokens(message.result, text) : 0;
        if (tokens <= RESULT_TOKENS) return;
        const said = `Tool ${quote(name)} gave a large result, of about ${formatCount(tokens)} tokens.`;
        report(R['result-large'], said, { key: name });
      },
    };
  },
};
