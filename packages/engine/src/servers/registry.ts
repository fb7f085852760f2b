// The registry's server.json: one server, with several ways to reach it.
import { asArray, asObject, asString, type Header, isObject, type JsonObject, type Target } from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { textOf } from './entry-target.ts';
import type { Variables } from './variables.ts';

/** Older files spell their members in snake_case. */
const camel = (value: unknown): JsonObject =>
  Object.fromEntries(
    Object.entries(asObject(value)).map(([key, each]) => [
      key.replace(/_(.)/g, (_, next: string) => next.toUpperCase()),
      each,
    ]),
  );

const scalar = (value: unknown) =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : asString(value);
const registryOf = (way: JsonObject) => asString(way.registryType ?? way.registryName);
const isSse = (way: JsonObject) => (way.type ?? way.transportType) === 'sse';

export function registryWays(root: JsonObject) {
  const outer = isObject(root.server) ? ['server'] : [];
  const server = asObject(root.server ?? root);
  const name = asString(server.name);
  if (name === undefined) return [];
  const uses = new Map<string, number>();
  return ['packages', 'remotes'].flatMap((list) =>
    asArray(server[list]).map((raw, index) => {
      const kind = list === 'packages' ? (registryOf(camel(raw)) ?? 'package') : isSse(camel(raw)) ? 'sse' : 'http';
      const use = (uses.get(kind) ?? 0) + 1;
      uses.set(kind, use);
      return { name, variant: use > 1 ? `${kind} ${use}` : kind, at: [...outer, list, index], raw };
    }),
  );
}

/** An input's fixed `value`, or else the person's answer. Undefined if it is optional and left out. */
function inputValue(input: JsonObject, name: string, variables: Variables): string | undefined {
  const fixed = scalar(input.value);
  if (fixed === undefined) {
    const choices = asArray(input.choices).flatMap((each) => scalar(each) ?? []);
    return variables.ask({
      name,
      description: asString(input.description),
      secret: input.isSecret === true,
      optional: input.isRequired !== true,
      choices: choices.length > 0 ? choices : undefined,
      default: scalar(input.default),
    });
  }
  const declared = asObject(input.variables);
  let complete = true;
  const value = fixed.replace(/\{([^{}]+)\}/g, (all, key: string) => {
    if (!Object.hasOwn(declared, key) && !/^[\w-]+$/.test(key)) return all;
    // Published files often leave a key's variable undeclared; the braces are never meant to be sent.
    const inner = camel(declared[key]);
    const isRequired = input.isRequired === true || (inner.isRequired ?? !Object.hasOwn(declared, key));
    const filled = inputValue({ isSecret: input.isSecret, ...inner, isRequired }, key, variables);
    complete &&= filled !== undefined;
    return filled ?? '';
  });
  if (input.isSecret === true && value === fixed) variables.secret(name, value);
  return complete ? value : undefined;
}

function pairs(list: unknown, variables: Variables): Header[] {
  return asArray(list).flatMap((each): Header[] => {
    const name = asString(asObject(each).name);
    if (!name || [name, name.toLowerCase()].some((key) => variables.options.replaced?.has(key))) return [];
    const value = inputValue(camel(each), name, variables);
    return value === undefined ? [] : [[name, variables.whole(value)]];
  });
}

function words(list: unknown, variables: Variables): string[] {
  return asArray(list).flatMap((each, index) => {
    const input = camel(each);
    const flag = input.type === 'named' ? asString(input.name) : undefined;
    const takesValue = ['value', 'default', 'valueHint', 'choices', 'format', 'isRequired', 'description'];
    if (flag && !takesValue.some((key) => key in input)) return [flag];
    const name = flag?.replace(/^-+/, '') ?? asString(input.valueHint ?? input.name) ?? `argument_${index + 1}`;
    const value = inputValue(input, name, variables);
    return value === undefined ? [] : [...(flag ? [flag] : []), variables.whole(value)];
  });
}

function packageTarget(way: JsonObject, variables: Variables): Target {
  const [registry, id] = [registryOf(way), asString(way.identifier ?? way.name)];
  const version = scalar(way.version);
  if (!id) throw new Refusal('The package has no identifier.');
  const runner = new Map([
    ['npm', 'npx'],
    ['pypi', 'uvx'],
    ['oci', 'docker'],
    ['docker', 'docker'],
    ['nuget', 'dnx'],
  ]).get(registry ?? '');
  if (!runner) throw new Refusal(`A package of the kind "${registry}" must be installed first. Then add its command.`);
  const { type = 'stdio', url } = asObject(way.transport);
  if (textOf(type, 'transport.type').trim().toLowerCase() !== 'stdio')
    throw new Refusal(
      `Its transport is ${JSON.stringify(type)}. Start ${id} yourself, then connect to ${asString(url) ?? 'its URL'}.`,
    );
  const command = asString(way.runtimeHint) || runner;
  const before = words(way.runtimeArguments, variables);
  const after = words(way.packageArguments, variables);
  const env = pairs(way.environmentVariables, variables);
  const unless = (...flags: string[]) => (flags.some((flag) => before.includes(flag)) ? [] : flags.slice(0, 1));
  const pinned = version ? `${id}@${version}` : id;
  const image = version && !/[:@][^/]*$/.test(id) ? `${id}:${version}` : id;
  const args =
    runner === 'docker'
      ? ['run', ...unless('-i'), ...unless('--rm'), ...before.filter((word, at) => at > 0 || word !== 'run')].concat(
          env.flatMap(([name]) => ['-e', name]),
          image,
        )
      : runner === 'dnx'
        ? [...before, pinned, ...unless('--yes'), ...(after.length > 0 ? ['--'] : [])]
        : [...(command === 'npx' ? unless('-y', '--yes') : []), ...before, pinned];
  return { transport: 'stdio', command, args: [...args, ...after], env: Object.fromEntries(env) };
}

export function registryTarget(raw: JsonObject, variables: Variables): Target {
  const way = camel(raw);
  if (typeof way.url !== 'string') return packageTarget(way, variables);
  const url = inputValue({ value: way.url, variables: way.variables, isRequired: true }, 'url', variables);
  return {
    transport: 'http',
    url: variables.whole(url ?? ''),
    headers: pairs(way.headers, variables),
    only: isSse(way) ? 'sse' : 'streamable',
  };
}
