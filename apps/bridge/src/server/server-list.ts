import { randomUUID } from 'node:crypto';
import {
  type Config,
  type ConfigEntry,
  duplicateServer,
  type FillOptions,
  findConfigs,
  listedServer,
  maskedEntry,
  parseTargetLine,
  Refusal,
  readConfig,
  removeServer,
  type Resolved,
  resolveEntry,
  resolveForm,
  savedFile,
  savedServers,
  saveServer,
  secretsFor,
  thisMachine,
  unclearFields,
} from '@wirebench/engine';
import type {
  ConfigListing,
  ConfigSource,
  FormOrigin,
  Opened,
  OutputOf,
  ServerForm,
  ServerSpec,
  Values,
} from '@wirebench/wire';
import type { Follow } from './kept-settings.ts';
import type { OpenServer, Workbench } from './workbench.ts';

export { saveSettings } from '@wirebench/engine';

const fill = (from: { file?: string }, purpose: FillOptions['purpose'], values: Values = []): FillOptions => ({
  machine: thisMachine(),
  purpose,
  values: new Map(values),
  stored: secretsFor(from),
});

const savedName = ({ file, name }: ConfigEntry) => (file === savedFile() ? name : undefined);

/** The servers that a page has been shown, and what it can do with them. Their secrets stay here. */
export class ServerList {
  private readonly entries = new Map<string, ConfigEntry>();
  /** An id is a hash of the entry, and must not help anyone to guess a secret in it. */
  private readonly salt = randomUUID();

  constructor(
    private readonly workbench: Workbench,
    private readonly follow: Follow,
  ) {}

  all(): OutputOf<'listServers'> {
    const found = findConfigs(thisMachine()).map((config) => this.listing(config));
    return { saved: this.listing(savedServers()), found, named: this.workbench.config };
  }

  read(source: ConfigSource): ConfigListing {
    return this.listing(readConfig(source, thisMachine()));
  }

  /** A listed server as it was read: its host, its file and its raw entry. */
  entry(id: string): ConfigEntry {
    const entry = this.entries.get(id);
    if (!entry) throw new Refusal('That server is not in the list any more. Reload the page.');
    if (unclearFields(entry).length > 0) throw new Refusal('First choose which host this config is for.');
    return entry;
  }

  open(id: string, values: Values | undefined): Opened {
    const entry = this.entry(id);
    return this.start(resolveEntry(entry, fill(entry, 'connect', values)), values, { saved: savedName(entry) });
  }

  form(origin: FormOrigin): ServerForm {
    const spec = this.original(origin);
    const tab = this.workbench.state().find(({ id }) => id === origin.server);
    return { name: spec?.saved ?? tab?.name ?? spec?.name ?? '', entry: spec ? maskedEntry(spec).entry : {} };
  }

  async connect(input: FormOrigin & ServerForm, values: Values | undefined): Promise<Opened> {
    const { resolved, original } = this.edited(input, fill({ file: savedFile() }, 'connect', values));
    const { server } = input;
    const { saved, settings } = original ?? {};
    // A name that was only Wirebench's guess gives way to the server's own.
    if (!original?.name && input.name === this.form(input).name) resolved.spec.name = undefined;
    // The old process must be gone first: it may hold a port or a lock that the new one needs.
    const watching = server === undefined ? undefined : this.workbench.get(server).editLoop.state;
    if (server !== undefined && !mustAsk(resolved, values)) await this.workbench.get(server).client.close();
    const opened = this.start(resolved, values, { saved, settings });
    if (server !== undefined && 'server' in opened) await this.workbench.remove(server);
    if (watching && 'server' in opened) await this.workbench.get(opened.server).editLoop.inherit(watching);
    return opened;
  }

  async save(input: FormOrigin & ServerForm): Promise<void> {
    const name = input.name.trim();
    const { resolved, original } = this.edited(input, fill({ file: savedFile() }, 'edit'));
    await saveServer(name, { ...resolved.spec, settings: original?.settings }, thisMachine(), original?.saved);
    const tabs = this.workbench
      .state()
      .filter(({ id, saved }) => id === input.server || (saved !== undefined && saved === original?.saved));
    for (const { id } of tabs) {
      this.rename(this.workbench.get(id), name);
      this.follow(id);
    }
  }

  duplicate(name: string): Promise<void> {
    return duplicateServer(name);
  }

  async remove(name: string): Promise<void> {
    await removeServer(name);
    for (const { id, saved } of this.workbench.state())
      if (saved === name) this.workbench.get(id).spec.saved = undefined;
  }

  private rename({ spec, client }: OpenServer, name: string): void {
    if (spec.saved === name) return;
    Object.assign(spec, { name, saved: name });
    client.recorder.record({ type: 'note', text: `Saved as ${name}.` });
  }

  private listing({ entries, ...config }: Config): ConfigListing {
    const options = fill(config, 'show');
    const servers = entries.map((entry) => {
      const listed = listedServer(entry, options, this.salt);
      this.entries.set(listed.id, entry);
      return listed;
    });
    return { ...config, servers };
  }

  /** The server that the editor was opened on. */
  private original({ line, listed, server }: FormOrigin): ServerSpec | undefined {
    if (line !== undefined) return { target: parseTargetLine(line) };
    if (server !== undefined) {
      const { spec, client } = this.workbench.get(server);
      // Defaults are left out, so that a saved server goes on following them.
      return { ...spec, oauth: client.signIn?.settings, settings: { ...spec.settings, ...client.changed } };
    }
    if (listed === undefined) return undefined;
    const entry = this.entry(listed);
    return { ...resolveEntry(entry, fill(entry, 'edit')).spec, saved: savedName(entry) };
  }

  private edited(input: FormOrigin & ServerForm, options: FillOptions) {
    const original = this.original(input);
    const masks = original ? maskedEntry(original).masks : new Map<string, string>();
    return { original, resolved: resolveForm(input.name.trim(), input.entry, masks, options) };
  }

  private start(resolved: Resolved, values: Values | undefined, more: Partial<ServerSpec>): Opened {
    if (mustAsk(resolved, values)) return { needs: resolved.needs };
    const server = this.workbench.add({ ...resolved.spec, ...more });
    if (more.saved !== undefined) this.follow(server);
    return { server };
  }
}

/** What is optional is offered once. */
const mustAsk = ({ needs }: Resolved, values: Values | undefined) => needs.some(({ optional }) => !optional || !values);
