// Connects to the server of a recording. The recording has masks, so its secrets come from a config or from the person.
import {
  fitsMasks,
  HOSTS,
  inJson,
  maskOf,
  type Need,
  REVISIONS,
  type Recording,
  replaceMasks,
  type ServerSpec,
  type Target,
  type TryPlan,
} from '@wirebench/wire';
import { Masker } from '../recording/masker.ts';
import { isSecretName } from '../recording/secret-names.ts';
import { Refusal, unlessRefused } from '../refusal.ts';
import { conceal, mapTexts } from '../servers/conceal.ts';
import { type ConfigEntry, findConfigs } from '../servers/config.ts';
import { thisMachine } from '../servers/places.ts';
import { type Resolved, resolveEntry, unclearFields } from '../servers/resolve-entry.ts';
import { savedServers, secretsFor } from '../servers/saved.ts';
import type { FillOptions } from '../servers/variables.ts';
import { withHostOf } from './snippet.ts';
import { tappedCommand } from './tap-command.ts';

const MOST_ASKED = 20;
const HEADERS_READ = 100;
/** These belong to the hop, or are set by Wirebench for each request. */
const NOT_A_CREDENTIAL = /^(dpop|mcp-|proxy-)/i;

type Answers = ReadonlyMap<string, string>;

/** A masked text of a recording could have been this one. A variable that only the host fills in could be anything. */
function couldBe(recorded: string, configured: string): boolean {
  const open = configured.replace(/\0\{[^}]*\}/g, '[masked]');
  return fitsMasks(recorded, configured) || (open !== '[masked]' && fitsMasks(open, recorded));
}

function withoutTap(target: Target): Target {
  const [command, ...args] = (target.transport === 'stdio' && tappedCommand([target.command, ...target.args])) || [];
  return target.transport === 'stdio' && command !== undefined ? { ...target, command, args } : target;
}

export class Revisit {
  private readonly entry?: ConfigEntry;
  /** The entry is the host's, and names the tap's URL in place of the server's. */
  private throughTap = false;

  /** `params` are the call's. `ownTap` says that a tap of this user's made the recording, so its header can be trusted. */
  constructor(
    private readonly recording: Recording,
    private readonly params: string,
    ownTap: boolean,
  ) {
    const { target, tap } = recording.header;
    const configured = [savedServers(), ...findConfigs(thisMachine())]
      .flatMap(({ entries }) => entries)
      .flatMap((entry) => {
        const listed = this.listed(entry);
        return listed ? { entry, listed, own: withoutTap(listed) } : [];
      });
    const same = configured.filter(
      ({ own }) => own.transport === target.transport && couldBe(wordsOf(target), wordsOf(own)),
    );
    const atTap = ownTap
      ? configured.find(({ listed }) => listed.transport === 'http' && endpointOf(listed.url) === tap?.url)
      : undefined;
    this.throughTap = atTap !== undefined;
    this.entry = (atTap ?? same.find(({ listed, own }) => listed !== own) ?? same[0])?.entry;
  }

  plan(): TryPlan {
    const { spec, needs } = this.resolve('show', new Map());
    const { entry } = this;
    const source = entry && `“${entry.name}” of ${entry.host ? HOSTS[entry.host] : 'a config'}, in ${entry.file}`;
    const target = entry ? conceal(spec, () => '[masked]', true).target : this.recording.header.target;
    return { target, source, revision: spec.protocol, needs };
  }

  /** The server, and the call's params with their secrets. Throws a `Refusal` if one of those is missing. */
  connect(answers: Answers): { spec: ServerSpec; params: string } {
    const { spec, needs, params } = this.resolve('connect', answers);
    const missing = needs.filter(({ optional }) => !optional).map(({ name }) => name);
    if (missing.length > 0) throw new Refusal(`A value is needed for ${missing.join(', ')}.`);
    return { spec, params };
  }

  private listed(entry: ConfigEntry): Target | undefined {
    return unlessRefused(() =>
      unclearFields(entry).length > 0 ? undefined : this.fill(entry, 'show', new Map()).spec.target,
    );
  }

  private fill(entry: ConfigEntry, purpose: FillOptions['purpose'], values: Answers): Resolved {
    return resolveEntry(entry, { machine: thisMachine(), purpose, values, stored: secretsFor(entry) });
  }

  private resolve(purpose: FillOptions['purpose'], answers: Answers) {
    const { target: recorded } = this.recording.header;
    const revision = this.recording.folds.ready?.revision;
    const found = this.entry && this.fill(this.entry, purpose, answers);
    const needs = new Map(found?.needs.map((need) => [need.name, need]));
    const secrets = [...(found?.spec.secrets ?? [])];
    const known = found && new Masker(found.spec.target, secrets);
    let unnamed = 0;
    const unmask = (text: string, encode = (value: string) => value) =>
      replaceMasks(text, (mask, label) => {
        const name = label ?? `secret ${++unnamed}`;
        const restored = known?.restore(maskOf(name));
        const value = answers.get(name) ?? (restored === maskOf(name) ? undefined : restored);
        if (value === undefined) {
          needs.set(name, { name, secret: true, description: label ? undefined : `In ${text.slice(0, 200)}` });
          return mask;
        }
        secrets.push({ name: label ?? 'secret', value, within: text.replace(mask, () => value) });
        return encode(value);
      });

    let target = found
      ? withoutTap(found.spec.target)
      : this.withHostSecrets(mapTexts(recorded, unmask), answers, needs);
    if (target.transport === 'stdio' && recorded.transport === 'stdio')
      target = { ...target, cwd: target.cwd ?? recorded.cwd };
    if (target.transport === 'http' && recorded.transport === 'http' && this.throughTap)
      target = { ...target, url: withHostOf(target.url, recorded.url) };
    const params = unmask(this.params, inJson);
    const protocol = REVISIONS.find((each) => each === revision);
    const spec: ServerSpec = { ...found?.spec, target, secrets, protocol };
    return { spec, needs: [...needs.values()], params };
  }

  /** Offers the secret-named variables or headers that the host gave. Nothing says which of them the server needs. */
  private withHostSecrets(target: Target, answers: Answers, needs: Map<string, Need>): Target {
    const own = target.transport === 'stdio' ? Object.keys(target.env) : target.headers.map(([name]) => name);
    const given = target.transport === 'stdio' ? (this.recording.folds.hosts.variables ?? []) : this.hostHeaders();
    const names = given.filter(
      (name) => isSecretName(name) && !own.some((each) => each.toLowerCase() === name.toLowerCase()),
    );
    const description =
      target.transport === 'stdio'
        ? 'The host gave the server this variable.'
        : 'The host sent this header. Give its whole value.';
    for (const name of names.slice(0, MOST_ASKED))
      if (!needs.has(name) && !answers.has(name)) needs.set(name, { name, description, secret: true, optional: true });
    const pairs = [...answers].filter(([name]) => names.includes(name));
    return target.transport === 'stdio'
      ? { ...target, env: { ...target.env, ...Object.fromEntries(pairs) } }
      : { ...target, headers: [...target.headers, ...pairs] };
  }

  private hostHeaders(): string[] {
    const { recording } = this;
    const latest = recording.header.tap ? [...recording.folds.rows.http.keys()].slice(-HEADERS_READ) : [];
    const names = latest.flatMap((seq) => {
      const event = recording.read(seq);
      return event.type === 'http-request' && event.conn > 0 ? event.headers.map(([name]) => name.toLowerCase()) : [];
    });
    return [...new Set(names)].filter((name) => !NOT_A_CREDENTIAL.test(name));
  }
}

const wordsOf = (target: Target) =>
  target.transport === 'http' ? target.url : [target.command, ...target.args].join('\n');

const endpointOf = (url: string) =>
  url.replace(/[?#].*/s, '').replace(/\/\/([^/]*@)?(localhost|127\.0\.0\.1):/, '//127.0.0.1:');
