// Which model is chosen, and each provider's endpoint. They are kept in models.json, and typed keys in credentials.json.
import {
  asObject,
  asString,
  isModelEndpoint,
  type KeyInput,
  type KeySource,
  type ModelChoiceInput,
  type ModelSettings,
  messageOf,
  PROVIDERS,
  type Provider,
  type SavedEndpoint,
} from '@wirebench/wire';
import { Refusal } from '../refusal.ts';
import { credentialsFile, StoredJson } from '../stored/home-file.ts';
import { EndpointModel } from './endpoint-model.ts';
import { keyInVariable, requireSafeForKey, typedEndpoint, typedKey, typedVariable } from './typed-endpoint.ts';

const settingsFile = new StoredJson('models.json', 1);

function readSettings(): ModelSettings {
  const endpoints: ModelSettings['endpoints'] = {};
  try {
    const stored = settingsFile.read();
    for (const provider of PROVIDERS) {
      if (!isModelEndpoint(stored[provider])) continue;
      const saved = stored[provider] as SavedEndpoint;
      endpoints[provider] = { ...typedEndpoint(provider, saved), key: sourceOf(saved.key) };
    }
    return { chosen: PROVIDERS.find((each) => each === stored.chosen && endpoints[each]) ?? 'person', endpoints };
  } catch (error) {
    return { chosen: 'person', endpoints, problem: `The saved model was not read. ${messageOf(error)}` };
  }
}

/** The file is read once, so that a choice made in another process never redirects this one's conversation. */
export class ModelChoice {
  private current?: ModelSettings;
  private inUse?: EndpointModel;
  private readonly typed = new Map<Provider, { url: string; key: string }>();
  private writing: Promise<unknown> = Promise.resolve();

  settings(): ModelSettings {
    return (this.current ??= readSettings());
  }

  /** Undefined while the person plays the model. */
  model(): EndpointModel | undefined {
    const { chosen, endpoints } = this.settings();
    if (chosen === 'person') return undefined;
    const endpoint = endpoints[chosen];
    return (this.inUse ??= endpoint && new EndpointModel(chosen, endpoint, () => this.keyFor(chosen, endpoint)));
  }

  async choose({ provider, endpoint }: ModelChoiceInput): Promise<ModelSettings> {
    const endpoints = { ...this.settings().endpoints };
    const changed = provider !== 'person' && endpoint ? provider : undefined;
    if (changed && endpoint) endpoints[changed] = this.accept(changed, endpoint);
    if (provider !== 'person' && !endpoints[provider]) throw new Refusal('Give the endpoint and the model first.');
    const next: ModelSettings = { chosen: provider, endpoints };
    this.current = next;
    this.inUse = undefined;
    await (this.writing = this.writing
      .then(() => this.keep(next, changed))
      .catch((error: unknown) => (next.problem = `This choice holds until Wirebench stops. ${messageOf(error)}`)));
    return this.settings();
  }

  private accept(provider: Provider, input: NonNullable<ModelChoiceInput['endpoint']>): SavedEndpoint {
    const endpoint = typedEndpoint(provider, input);
    const saved = { ...endpoint, key: sourceOf(input.key) };
    if (saved.key.from !== 'none') requireSafeForKey(saved.url);
    if (input.key.from === 'typed') this.typed.set(provider, { url: saved.url, key: typedKey(input.key.value) });
    this.keyFor(provider, saved);
    if (saved.key.from !== 'stored') this.typed.delete(provider);
    return saved;
  }

  private keyFor(provider: Provider, { url, key }: SavedEndpoint): string | undefined {
    if (key.from === 'none') return undefined;
    requireSafeForKey(url);
    if (key.from === 'variable') return keyInVariable(key.name);
    const stored = this.typed.get(provider) ?? asObject(asObject(credentialsFile.read().models)[provider]);
    const value = stored.url === url ? asString(stored.key) : undefined;
    if (value) return value;
    throw new Refusal(`No key is stored for ${url}: a key goes only to the endpoint it was typed for. Type it again.`);
  }

  private async keep({ chosen, endpoints }: ModelSettings, changed?: Provider): Promise<void> {
    const typed = changed && this.typed.get(changed);
    const dropped =
      changed && endpoints[changed]?.key.from !== 'stored' && asObject(credentialsFile.read().models)[changed];
    if (changed && (typed || dropped))
      await credentialsFile.update((stored) => (stored.models = { ...asObject(stored.models), [changed]: typed }));
    await settingsFile.update((stored) =>
      Object.assign(stored, { chosen }, changed && { [changed]: endpoints[changed] }),
    );
  }
}

function sourceOf(key: KeyInput): KeySource {
  if (key.from === 'variable') return { from: 'variable', name: typedVariable(key.name) };
  return { from: key.from === 'none' ? 'none' : 'stored' };
}
