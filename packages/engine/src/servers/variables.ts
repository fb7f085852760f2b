// Each host's variables, and what filling them in leaves to ask for or to hide.
import { basename, resolve, sep } from 'node:path';
import { asArray, asObject, asString, type Host, type Need, type PlacedSecret } from '@wirebench/wire';
import { withHome } from '../recording/home.ts';
import { isSecretName } from '../recording/secret-names.ts';
import { readTextFile } from './config-text.ts';
import type { ConfigEntry } from './config.ts';
import type { Machine } from './places.ts';

export interface FillOptions {
  machine: Machine;
  /** To `show` reads no other file. To `edit` keeps variables, each as a `reference`. */
  purpose: 'connect' | 'show' | 'edit';
  /** The person's answers, which come before the environment and defaults. */
  values?: ReadonlyMap<string, string>;
  /** What `${secret:ID}` stands for. */
  stored?: (id: string) => string | undefined;
  /** Variables and (in lower case) headers that are given another way, so that what they name is not needed. */
  replaced?: ReadonlySet<string>;
}

const EDITOR = /\$\{(?:(?<kind>env|input|config|command|workspaceFolder):)?(?<name>[^{}]+)\}/g;
const SYNTAX: Partial<Record<Host, RegExp>> = {
  'claude-code': /\$\{(?<name>[A-Za-z_]\w*)(?::-(?<fallback>[^}]*))?\}/g,
  gemini: /\$(?<bare>[A-Za-z_]\w*)|\$\{(?<name>[A-Za-z_]\w*)(?::-(?<fallback>[^}]*))?\}/g,
  cursor: EDITOR,
  vscode: EDITOR,
  windsurf: /\$\{(?<kind>env|file):(?<name>[^{}]+)\}/g,
  // Before one of these, $$ stands for a $.
  wirebench: /(?<!\$)(?<dollars>\$+)\{(?<kind>env|secret):(?:(?<name>[^{}]+)\})?/g,
};
// VS Code takes these from the open editor.
const OF_THE_EDITOR = /^(file[A-Z]\w*|file|relativeFile\w*|lineNumber|selectedText|execPath)$/;

/** Whether some host would take a part of this text for a variable. */
export const hasVariable = (text: string): boolean => /\$[A-Za-z_]|\$\{[A-Za-z_]\w*[}:]/.test(text);

/** A variable that is still to be filled in. No real value holds a NUL, so it is never taken for text. */
const reference = (kind: 'env' | 'secret', name: string) => `\0{${kind}:${name}}`;
export const isUnfilled = (text: string): boolean => text.includes('\0{');

/** Fills in one entry's texts. */
export class Variables {
  readonly needs = new Map<string, Need>();
  readonly secrets: PlacedSecret[] = [];
  readonly notes = new Set<string>();
  private placed = 0;

  constructor(
    private readonly entry: ConfigEntry,
    readonly options: FillOptions,
  ) {}

  /** A text in the host's own syntax. What is missing from a secret-named `place` is asked for as a secret. */
  fill(text: string, place = ''): string {
    const known = this.needs.size;
    const filled = this.whole(this.expand(text));
    if (isSecretName(place))
      for (const need of [...this.needs.values()].slice(known)) need.secret ||= !need.optional && !need.choices;
    return filled;
  }

  /** What a variable gives is not searched for more. */
  private expand(text: string): string {
    const syntax = this.entry.host && SYNTAX[this.entry.host];
    if (!syntax) return text;
    const replace = (all: string, ...rest: unknown[]) => {
      const parts = rest.at(-1) as Partial<Record<string, string>>;
      const { dollars } = parts;
      if (!dollars) return this.variable(all, parts);
      const isVariable = dollars.length % 2 === 1;
      if (isVariable && !parts.name) return all;
      return (
        dollars.slice(0, dollars.length >> 1) + (isVariable ? this.variable(all, parts) : all.slice(dollars.length))
      );
    };
    return text.replace(syntax, replace);
  }

  /** Takes a finished text as the place of the secrets that were met while it was made. */
  whole(text: string): string {
    for (const secret of this.secrets.slice(this.placed)) secret.within = text;
    this.placed = this.secrets.length;
    return text;
  }

  path(text: string): string {
    const path = withHome(this.expand(text), this.options.machine.home);
    // A Windows path stays as it is on any system, so that the error names what was written.
    return this.whole(/^(\0|[A-Za-z]:[\\/])/.test(path) ? path : resolve(this.entry.workspace, path));
  }

  environment(name: string, need: Partial<Need> = {}): string | undefined {
    const { machine, purpose } = this.options;
    if (purpose === 'edit' && !need.optional) return reference('env', name);
    if (purpose === 'show' && isSecretName(name) && asString(machine.env[name]))
      this.notes.add(`Gets ${name} from Wirebench’s environment.`);
    const description = `${name} is not set in Wirebench’s environment.`;
    return this.ask({ name, description, secret: isSecretName(name), ...need }, asString(machine.env[name]));
  }

  /** The person's answer, else `known`, else the default. Undefined only for what is optional. */
  ask(need: Need, known?: string): string | undefined {
    const { name } = need;
    const secret = need.secret || (!need.choices && isSecretName(name));
    const given = this.options.values?.get(name) ?? known;
    const optional = need.optional || need.default !== undefined;
    if (given === undefined && this.needs.get(name)?.optional !== false)
      this.needs.set(name, { ...need, secret, optional, default: secret ? undefined : need.default });
    const value = given ?? need.default;
    if (value === undefined) return optional ? undefined : reference(secret ? 'secret' : 'env', name);
    return secret ? this.secret(name, value) : value;
  }

  secret(name: string, value: string): string {
    if (value !== '') this.secrets.push({ name: basename(name), value, within: value });
    return value;
  }

  private variable(all: string, { kind, bare, name = bare ?? '', fallback }: Partial<Record<string, string>>) {
    const { host, workspace } = this.entry;
    const { machine, values, stored } = this.options;
    if (kind === 'file') return this.file(all, name);
    if (kind === 'input') return this.input(name) ?? '';
    if (kind === 'secret') {
      const description = 'Its value is not among this machine’s credentials.';
      return this.ask({ name, description, secret: true }, stored?.(name)) ?? '';
    }
    if (fallback !== undefined) {
      const value = values?.get(name) || asString(machine.env[name]) || fallback;
      return isSecretName(name) ? this.secret(name, value) : value;
    }
    if (name === 'CLAUDE_PROJECT_DIR' && host === 'claude-code') return workspace;
    if (kind === 'env' || host === 'claude-code' || host === 'gemini') return this.environment(name) ?? '';
    if (kind || OF_THE_EDITOR.test(name))
      return this.ask({ name, description: `Only the editor knows the value of ${all}.` }) ?? '';
    return this.predefined(name) ?? all;
  }

  private predefined(name: string): string | undefined {
    const { workspace } = this.entry;
    if (/^(workspace(Folder|Root)|cwd)$/.test(name)) return workspace;
    if (/^workspace(FolderBasename|RootFolderName)$/.test(name)) return basename(workspace);
    if (name === 'pathSeparator' || name === '/') return sep;
    return name === 'userHome' ? this.options.machine.home : undefined;
  }

  private input(name: string): string | undefined {
    const input = asObject(this.entry.inputs.find((each) => asObject(each).id === name));
    const choices = asArray(input.options).flatMap((each) => asString(each) ?? asString(asObject(each).value) ?? []);
    return this.ask({
      name,
      description: asString(input.description),
      // A pasted entry has left its `inputs` behind, and most inputs are keys.
      secret: input.password === true || input.id === undefined,
      choices: choices.length > 0 ? choices : undefined,
      default: asString(input.default),
    });
  }

  private file(all: string, named: string): string {
    const path = resolve(this.entry.workspace, withHome(named, this.options.machine.home));
    if (this.options.purpose !== 'show') return this.secret(path, readTextFile(path).trim());
    this.notes.add(`Reads ${path} when it starts.`);
    return all;
  }
}
