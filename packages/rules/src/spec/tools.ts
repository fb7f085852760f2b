import { asArray, asObject, createdTask, isObject, MODERN_REVISION } from '@wirebench/wire';
import type { Group, Pace } from '../group.ts';
import { defineRules, LAST_LEGACY, STRUCTURED } from '../rule.ts';
import { mismatches } from '../schema/validate.ts';
import { type Asked, perSession } from '../session.ts';
import { pathKey, pathText, quote } from '../words.ts';
import { advice, always, excused, from, must, should } from './define.ts';
import { knownTools } from './known-tools.ts';
import { isFinal } from './results.ts';
import { schemaFaults } from './schemas.ts';
import { lacksBody } from './shapes.ts';

const OUTPUT = from(STRUCTURED, 'server/tools#output-schema');

const R = defineRules({
  'tool-name': should(
    'server',
    from(LAST_LEGACY, 'server/tools#tool-names'),
    'A tool’s name has 1 to 128 letters, digits, `_`, `-` or `.`',
    'Rename the tool, and put the readable name in `title`.',
  ),
  'tool-name-duplicate': should(
    'server',
    always('server/tools#tool-names'),
    'No two tools have the same name',
    'Give each tool a name of its own.',
  ),
  'output-missing': must(
    'server',
    OUTPUT,
    'A tool with an `outputSchema` returns `structuredContent`, unless it fails',
    'Return the value in `structuredContent`, or set `isError`.',
  ),
  'output-mismatch': must(
    'server',
    OUTPUT,
    '`structuredContent` conforms to the tool’s `outputSchema`',
    'Make the result and the `outputSchema` agree.',
  ),
  'output-unchecked': advice(
    'server',
    OUTPUT,
    'A result is small enough, and its `outputSchema` plain enough, to be checked in full',
    'Run `wirebench check` on the recording, which reads up to 5,000,000 values, or simplify the schema and its patterns.',
  ),
  'output-without-text': should(
    'server',
    from(STRUCTURED, 'server/tools#structured-content'),
    'A result with `structuredContent` also has a text block',
    'Add a text block with the same value as JSON, for clients that read only `content`.',
  ),
});

/** How many times a subschema may be applied to a result. Live, a large one gets few, since its paint must not wait. */
const stepsFor = (length: number, pace: Pace) =>
  pace === 'thorough' ? 200_000 + length : length > 2 ** 20 ? 3000 : 200_000;

const FETCHES = new Set(['tasks/get', 'tasks/result']);

function nameProblem(name: string): string | undefined {
  if (name === '') return 'is empty';
  const stray = /[^\w.-]/u.exec(name)?.[0];
  if (stray !== undefined) return `has ${stray === ' ' ? 'a space' : `the character ${quote(stray)}`}`;
  return name.length > 128 ? `has ${name.length} characters, and the most is 128` : undefined;
}

export const tools: Group = {
  title: 'Tools and their results',
  rules: Object.values(R),
  watch(report, pace) {
    const schemas = knownTools(({ outputSchema }) => (isObject(outputSchema) ? outputSchema : undefined));
    /** The tool behind each task, whose result comes from `tasks/result` or inside a poll's. */
    const tasksOf = perSession(() => new Map<unknown, string | undefined>());
    const calledAs = new WeakMap<Asked, ReturnType<typeof schemas.get>>();
    return {
      ...schemas.hooks,
      entry(entry, seen) {
        schemas.hooks.entry(entry, seen);
        const { item, name, label, path, value } = entry;
        if (item.kind !== 'tools' || asObject(value).name !== name) return;
        const place = { item, path: [...path, 'name'] };
        const problem = nameProblem(name);
        if (name !== '' && item.key !== name)
          report(R['tool-name-duplicate'], `${label} is listed more than once.`, place);
        else if (problem) report(R['tool-name'], `${label} has a name that ${problem}.`, place);
      },
      request({ asked, session, message: { method, params } }) {
        const name = FETCHES.has(method) ? tasksOf(session).get(params.taskId) : asked?.exchange.name;
        if (asked && (method === 'tools/call' || FETCHES.has(method))) calledAs.set(asked, schemas.get(session, name));
      },
      reply(seen) {
        const { message, asked, session, revision, event, text } = seen;
        if (message.kind !== 'result' || !asked || !calledAs.has(asked) || excused(seen) || lacksBody(seen)) return;
        const polled = asked.exchange.method === 'tasks/get';
        const result = polled ? message.result.result : message.result;
        const base = polled ? ['result', 'result'] : ['result'];
        if (!isObject(result)) return;
        const name = asked.exchange.name ?? tasksOf(session).get(asked.params.taskId);
        const task = createdTask(result, true);
        if (task) tasksOf(session).set(task.id, name);
        if (name === undefined || !isFinal(result) || result.isError) return;
        const { structuredContent: value, content } = result;
        const subject = `The result of tool ${quote(name)}`;
        const item = { kind: 'tools', key: name } as const;
        if (
          value !== undefined &&
          Array.isArray(content) &&
          !asArray(content).some((block) => asObject(block).type === 'text')
        )
          report(R['output-without-text'], `${subject} has structuredContent, but no text block.`, {
            item,
            path: [...base, 'content'],
          });
        const schema = calledAs.get(asked);
        if (!schema) return;
        if (value === undefined)
          return report(
            R['output-missing'],
            `${subject} has no structuredContent, though the tool has an outputSchema.`,
            { item, path: base },
          );
        if (message.abridged)
          return report(R['output-unchecked'], `${subject} has too many values to be held to its outputSchema.`, {
            item,
          });
        // A schema or a value of the wrong shape already has its finding.
        if (revision !== MODERN_REVISION && (!isObject(value) || schema.type !== 'object')) return;
        if (schemaFaults(schema, revision).some(({ rule }) => rule.severity === 'error')) return;
        const steps = stepsFor(text.length, pace);
        const { found, partial } = mismatches(schema, value, revision, steps, event.masked === true);
        if (partial && !found[0])
          report(R['output-unchecked'], `${subject} was held to its outputSchema only in part.`, { item });
        if (!found[0]) return;
        const problems = found.map(({ path, problem }) => `${pathText(['structuredContent', ...path])} ${problem}`);
        report(R['output-mismatch'], `${subject} breaks its outputSchema: ${problems.join('; ')}.`, {
          item,
          path: [...base, 'structuredContent', ...found[0].path],
          key: found
            .map(({ path, problem }) => `${pathKey(path)} ${problem.startsWith('lacks') ? problem : ''}`)
            .join(),
        });
      },
    };
  },
};
