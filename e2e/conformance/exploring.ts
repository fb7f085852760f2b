// Uses a server through the engine as a curious person would: every tool, prompt and resource, and every form.
import { Client, listedSkills, type OpenRound, readSkillFile } from '@wirebench/engine';
import { Findings, worstOf } from '@wirebench/rules';
import {
  type Answers,
  asArray,
  asObject,
  elicitationAnswer,
  filesOfSkill,
  Folds,
  formDefaults,
  type JsonObject,
  type ListKind,
  parseJson,
  type Skill,
} from '@wirebench/wire';

const SAMPLES: JsonObject = { string: 'sample', number: 2, integer: 2, boolean: true };

export async function explore(url: string, context: JsonObject, loadsSkills: boolean): Promise<void> {
  const [folds, findings] = [new Folds(), new Findings()];
  const client: Client = new Client(
    { transport: 'http', url, headers: [] },
    {
      live: true,
      onChange: (event) => event && findings.push(folds.push(event)),
      onRound: (round) => setImmediate(() => void client.inbox.answer(round.asked, accepted(round))),
    },
  );
  const call = (method: string, params: unknown) => client.calls.start(method, JSON.stringify(params)).outcome;
  /** What the page would mark with an error is left alone, as a host would leave it out. */
  const listed = (kind: ListKind) =>
    folds.catalog.listings[kind].items.flatMap(({ key }) =>
      worstOf(findings.onItem(kind, key)) === 'error' ? [] : key,
    );
  const schemaOf = (name: string) => asObject(asObject(parseJson(client.toolDefinition(name))).inputSchema);

  /** A tool that takes a `schema` is given the first tool's, as the engine holds it. */
  function sampleFor(name: string): JsonObject {
    const { properties, required } = schemaOf(name);
    const sample = (field: string) =>
      field === 'schema'
        ? schemaOf(listed('tools')[0] ?? '')
        : SAMPLES[String(asObject(asObject(properties)[field]).type)];
    return Object.fromEntries(asArray(required).map((field) => [String(field), sample(String(field))]));
  }

  /** `SKILL.md` first, and then the other files for as long as none is unverified. */
  async function load(skill: Skill): Promise<void> {
    for (const uri of filesOfSkill(skill)) {
      await readSkillFile(client, uri);
      const read = findings.skills.view(skill.uri)?.reads.find((each) => each.uri === uri);
      if (!read || read.verdict.status === 'unverified') return;
    }
  }

  try {
    const failure = await client.connect();
    if (failure) throw new Error(failure.message);
    const toolCalls = context.toolCalls ?? listed('tools').map((name) => ({ name, arguments: sampleFor(name) }));
    // Side by side, so that one call's rounds have the chance to leak into another's.
    await Promise.all([
      ...asArray(toolCalls).map((params) => call('tools/call', params)),
      ...listed('prompts').map((name) => call('prompts/get', { name })),
      ...listed('resources').map((uri) => call('resources/read', { uri })),
      ...(loadsSkills ? listedSkills(client).map(load) : []),
    ]);
  } finally {
    await client.close();
    client.recorder.file.close();
  }
}

const accepted = ({ questions }: OpenRound): Answers =>
  questions.map((question) => [question.key, elicitationAnswer('accept', formDefaults(question))]);
