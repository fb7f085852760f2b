import './noEval.ts';
import { AppBridge, type McpUiHostContext } from '@modelcontextprotocol/ext-apps/app-bridge';
import {
  type AppOutcome,
  asObject,
  asString,
  type Grants,
  messageOf,
  type OpenedApp,
  parseJson,
  SANDBOX,
} from '@wirebench/wire';
import { ask } from '../source/hooks.ts';
import { Channel, type Recorded } from './channel.ts';
import { DISPLAY_MODES, hostContext, MAX_HEIGHT, type Surroundings } from './context.ts';
import { answerRequests } from './requests.ts';
import { createAppState, isOutOfSight, restingMode } from './state.ts';

const TEARDOWN_MS = 2000;
const MIN_HEIGHT = 40;

type HostInfo = ConstructorParameters<typeof AppBridge>[1];
type ToolInfo = McpUiHostContext['toolInfo'];
type ToolResult = Parameters<AppBridge['sendToolResult']>[0];

/** The others would need an origin, which an app's frame does not have. */
export const GRANTED_PERMISSION = 'clipboardWrite';

function tellOutcome(bridge: AppBridge, outcome: AppOutcome): Promise<void> {
  if ('result' in outcome) return bridge.sendToolResult(asObject(parseJson(outcome.result)) as ToolResult);
  const reason = 'failure' in outcome ? outcome.failure.message : asString(asObject(parseJson(outcome.error)).message);
  return bridge.sendToolCancelled({ reason });
}

/** One run of a call's app, from reading its resource to its teardown. */
export class AppHost {
  readonly state = createAppState();
  private readonly frame = document.createElement('iframe');
  private bridge?: AppBridge;
  private surroundings?: Surroundings;
  private outcome?: Promise<AppOutcome>;
  private toolInfo: ToolInfo;

  constructor(
    private readonly server: string,
    private readonly call: number,
    readonly grants: Grants,
  ) {}

  async start(stage: HTMLElement): Promise<void> {
    const { server, call, grants, frame, state } = this;
    try {
      const read = await ask(server, 'readApp', { call });
      const opened = await state.during(read, ask(server, 'openApp', { call, read, page: location.origin, grants }));
      const unwanted = state.get().phase === 'stopped';
      state.change(() => ({ opened }));
      if (unwanted) return this.remove('The app was closed before it started.');
      state.change(() => ({ phase: 'starting' }));
      await this.connect(opened);
      frame.title = 'App sandbox';
      frame.sandbox.add('allow-scripts', 'allow-same-origin', 'allow-forms');
      if (opened.permissions.includes(GRANTED_PERMISSION)) frame.allow = 'clipboard-write *';
      frame.src = opened.sandbox;
      stage.append(frame);
      addEventListener('pagehide', this.abandon);
    } catch (error) {
      state.change(() => ({ phase: 'stopped', problem: messageOf(error) }));
    }
  }

  /** An app is told nothing before it has said that it is initialized. */
  surround(surroundings = this.surroundings): void {
    this.surroundings = surroundings;
    if (this.state.get().phase === 'running') this.bridge?.setHostContext(this.context());
  }

  /** Gives the app a moment to tidy up, out of sight, since its place in the page may be about to go. */
  async close(reason: string, problem?: string): Promise<void> {
    const { phase } = this.state.get();
    if (phase === 'stopped') return;
    this.state.change(() => ({ phase: 'stopped', problem, mode: 'inline', consents: [] }));
    if (phase === 'reading') return;
    if (phase === 'running') {
      this.frame.hidden = true;
      // Any other way of moving a frame reloads it.
      if (this.frame.isConnected) (document.body as Movable).moveBefore?.(this.frame, null);
      const params = { reason };
      await this.bridge?.teardownResource(params, { timeout: TEARDOWN_MS }).catch(() => {});
    }
    this.remove(reason);
  }

  private readonly abandon = () => this.stop('The app ended with its page.');

  private stop(problem: string): void {
    this.state.change(() => ({ phase: 'stopped', problem, mode: 'inline', consents: [] }));
    this.remove(problem);
  }

  private remove(reason: string): void {
    const { bridge, frame, server, state } = this;
    const run = state.get().opened?.run;
    removeEventListener('pagehide', this.abandon);
    frame.remove();
    void bridge?.close();
    // If the bridge has gone, so has the run.
    if (run !== undefined) ask(server, 'closeApp', { run, reason }).catch(() => {});
  }

  private context(): McpUiHostContext {
    const { toolInfo, surroundings, state } = this;
    if (!surroundings) return { toolInfo };
    // An app that is out of sight is told of the only place where it can appear.
    const { mode } = state.get();
    const place = isOutOfSight(state.get())
      ? { mode: 'fullscreen' as const, width: innerWidth, height: innerHeight }
      : { mode };
    return { toolInfo, ...hostContext({ ...surroundings, ...place }) };
  }

  private async connect({
    run,
    sandbox,
    html,
    policy,
    permissions: asked,
    host,
    tool,
    id,
    args,
  }: OpenedApp): Promise<void> {
    const { server, state, frame } = this;
    this.toolInfo = { id: parseJson(id), tool: parseJson(tool) } as ToolInfo;
    const granted = {
      csp: policy.allowed,
      permissions: asked.includes(GRANTED_PERMISSION) ? { clipboardWrite: {} } : {},
    };
    const blocks = { text: {}, image: {}, audio: {}, resource: {}, resourceLink: {} };
    const capabilities = {
      openLinks: {},
      serverTools: {},
      serverResources: {},
      logging: {},
      message: blocks,
      updateModelContext: { ...blocks, structuredContent: {} },
      sandbox: granted,
    };
    const bridge = new AppBridge(null, parseJson(host) as HostInfo, capabilities, { hostContext: this.context() });
    const channel = new Channel(
      { server, run, frame, origin: new URL(sandbox).origin },
      {
        sandbox: (method, recorded) =>
          void (method === SANDBOX.ready
            ? bridge.sendSandboxResourceReady({ html, ...granted })
            : this.fault(recorded)),
        overrun: (why) => void this.close(why, why),
        broken: (why) => this.stop(why),
      },
    );
    this.bridge = bridge;
    answerRequests(bridge, { server, run, state, channel });
    bridge.addEventListener('initialized', () => void this.initialized(bridge, args));
    bridge.addEventListener('requestteardown', () => void this.close('The app asked to be closed.'));
    bridge.addEventListener('sizechange', ({ height }) => {
      if (height !== undefined && state.get().mode === 'inline')
        state.change(() => ({ height: Math.min(Math.max(height, MIN_HEIGHT), MAX_HEIGHT) }));
    });
    await bridge.connect(channel);
  }

  /** An app that reloads itself comes here again. */
  private async initialized(bridge: AppBridge, args: string): Promise<void> {
    const { server, call, state } = this;
    if (state.get().phase === 'stopped') return;
    const declared = bridge.getAppCapabilities()?.availableDisplayModes ?? DISPLAY_MODES;
    const modes = declared.length > 0 ? DISPLAY_MODES.filter((mode) => declared.includes(mode)) : state.get().modes;
    state.change(({ mode }) => ({ phase: 'running', modes, mode: modes.includes(mode) ? mode : restingMode(modes) }));
    this.surround();
    try {
      await bridge.sendToolInput({ arguments: asObject(parseJson(args)) });
      const outcome = await (this.outcome ??= ask(server, 'appOutcome', { call }));
      if (state.get().phase === 'running') await tellOutcome(bridge, outcome);
    } catch (error) {
      const why = `Wirebench stopped the app. ${messageOf(error)}`;
      await this.close(why, why);
    }
  }

  private async fault(recorded: Promise<Recorded>): Promise<void> {
    const latest = await recorded;
    this.state.change(({ faults }) => ({ faults: { count: (faults?.count ?? 0) + 1, latest } }));
  }
}

type Movable = { moveBefore?(node: Node, before: null): void };
