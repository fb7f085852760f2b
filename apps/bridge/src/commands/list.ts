import { type Outcome, requireSwitchedOn } from '@wirebench/engine';
import {
  asArray,
  asObject,
  asString,
  asStrings,
  EXTENSIONS,
  extentOfSkill,
  FieldSchema,
  itemTexts,
  LIST_KINDS,
  LISTS,
  type ListKind,
  METHOD_NOT_FOUND,
  objectText,
  parseJson,
  readSkill,
  type Skill,
  textAt,
} from '@wirebench/wire';
import { EXIT, UsageError } from '../cli/exit.ts';
import { reportNoResult } from '../cli/failure.ts';
import { atMostOne, parseFlags, REQUEST_FLAGS, SHARED_FLAGS } from '../cli/flags.ts';
import { showHelp, TARGET_HELP } from '../cli/help.ts';
import { Session } from '../cli/session.ts';
import { complain, indent, oneLine, print, printJson } from '../cli/terminal.ts';

const HELP = `Usage: wirebench list [tools|resources|templates|prompts|skills] TARGET

Lists one kind, or every kind that the server declares, following its cursors.
An argument marked ? is optional. --root PATH_OR_URI offers the server a root.

Examples:
  wirebench list --demo
  wirebench list tools --json -- npx -y @modelcontextprotocol/server-everything`;

const withAbout = (heading: string, about = '') =>
  about.trim() ? `${oneLine(heading)}\n${indent(about.trim(), '    ')}` : oneLine(heading);

function describeSkill(skill: Skill): string {
  const { name, description } = skill.frontmatter;
  return withAbout(`${skill.uri} (${asString(name) ?? 'no name'}, ${extentOfSkill(skill)})`, asString(description));
}

function describe(kind: ListKind, json: string): string {
  const item = asObject(parseJson(json));
  const name = asString(item[LISTS[kind].id]);
  if (!name) return oneLine(json);
  if (kind === 'skills') return describeSkill(readSkill(item));
  const schema = new FieldSchema(item.inputSchema);
  const args = [
    ...schema.names.map((key) => `${key}${schema.requires(key) ? '' : '?'}: ${schema.property(key).describe()}`),
    ...asArray(item.arguments)
      .map(asObject)
      .map((each) => `${asString(each.name)}${each.required ? '' : '?'}`),
  ];
  const named = LISTS[kind].id === 'name';
  const facts = asStrings([item.name, item.mimeType]).join(', ');
  const heading = named ? `${name}(${args.join(', ')})` : `${name} (${facts})`;
  return withAbout(heading, asString(item.description) ?? asString(item.title));
}

function readable(lists: Map<ListKind, string[]>): string {
  const section = ([kind, items]: [ListKind, string[]]) => {
    const body = items.map((item) => describe(kind, item)).join('\n') || `(no ${kind})`;
    return lists.size > 1 ? `${kind}:\n${indent(body)}` : body;
  };
  return [...lists].map(section).join('\n\n');
}

const notOffered = (outcome: Outcome) =>
  outcome.kind === 'reply' && outcome.message.kind === 'error' && outcome.message.error.code === METHOD_NOT_FOUND;

export async function run(argv: string[]): Promise<number> {
  const { flags, operands, command } = parseFlags(argv, { ...SHARED_FLAGS, root: REQUEST_FLAGS.root });
  if (flags.help) return showHelp(HELP, TARGET_HELP);
  const word = atMostOne(operands);
  const named = LIST_KINDS.find((kind) => kind === word);
  if (word !== undefined && !named)
    throw new UsageError(`list takes ${LIST_KINDS.join(', ')} or nothing, not "${word}".`);

  const session = await Session.of(flags, command);
  const mentionInvalid = session.mentions.watchItems();
  return session.run(async () => {
    if (named === 'skills') requireSwitchedOn(session.client.settings, named);
    if (named === 'skills' && !session.client.lists.includes(named))
      complain(`The server does not declare ${EXTENSIONS.skills.id}, so a host would not ask; asking anyway.`);
    const kinds = named ? [named] : session.client.lists;
    const lists = new Map<ListKind, string[]>();
    let failure: Outcome | undefined;
    for (const kind of kinds) {
      const { pages, stoppedBy, repeated } = await session.list(kind);
      const arrays = pages.map((page) => textAt(page, ['result', LISTS[kind].field]));
      const items = arrays.flatMap((array) => (array?.startsWith('[') ? itemTexts(array) : []));
      if (pages.length > 0) lists.set(kind, repeated ? [...new Set(items)] : items);
      if (stoppedBy && kinds.length > 1 && notOffered(stoppedBy)) complain(`The server has no ${LISTS[kind].method}.`);
      else failure ??= stoppedBy;
      if (stoppedBy?.kind === 'failure') break;
    }
    if (!flags.json && lists.size > 0) print(readable(lists));
    await mentionInvalid();
    if (failure) return reportNoResult(failure, flags.json);
    if (flags.json)
      printJson(objectText([...lists].map(([kind, items]) => [LISTS[kind].field, `[${items.join(',')}]`])));
    return EXIT.fine;
  });
}
