// The apps that are running in this bridge's pages.
import { CLIENT_INFO, Refusal, requireSwitchedOn } from '@wirebench/engine';
import {
  appUriOf,
  asObject,
  type InputOf,
  type OpenedApp,
  oncePer,
  parseJson,
  policyFor,
  textAt,
} from '@wirebench/wire';
import type { Workbench } from '../server/workbench.ts';
import { AppRun } from './app-run.ts';
import { outcomeOf } from './outcome.ts';
import { appIn } from './resource.ts';
import { openSandbox } from './sandbox.ts';

/** A page that is closed or reloaded says nothing of its app, so the oldest make room. */
const MOST_RUNS = 64;

class AppRuns {
  private readonly runs = new Map<number, AppRun>();
  private last = 0;

  constructor(private readonly workbench: Workbench) {}

  read(input: InputOf<'readApp'>): number {
    const { client, uri } = this.appOf(input);
    return client.calls.start('resources/read', JSON.stringify({ uri })).seq;
  }

  async open(input: InputOf<'openApp'>): Promise<OpenedApp> {
    const { server, read, page, grants } = input;
    const { client, call, tool, uri } = this.appOf(input);
    const { recorder } = client;
    const listed = parseJson(recorder.folds.catalog.definition('resources', recorder.masker.text(uri)));
    const { html, meta } = appIn(await this.outcome({ server, call: read }), uri, listed, (text) =>
      recorder.masker.text(text),
    );
    const policy = policyFor(meta.csp, grants);
    const sandbox = await openSandbox(page, policy);
    const run = ++this.last;
    this.runs.set(run, new AppRun(client, run, call.seq, sandbox));
    for (const old of [...this.runs.keys()].slice(0, -MOST_RUNS)) this.forget(old);
    recorder.record({ type: 'note', text: `The app ${uri} runs under this policy: ${policy.directives.join('; ')}` });

    const request = recorder.frameText(call.seq);
    return {
      run,
      sandbox: sandbox.url,
      uri: recorder.masker.text(uri),
      html,
      policy,
      permissions: Object.keys(asObject(meta.permissions)),
      bordered: meta.prefersBorder !== false,
      host: CLIENT_INFO,
      tool,
      id: textAt(request, ['id']) ?? '0',
      args: textAt(request, ['params', 'arguments']) ?? '{}',
    };
  }

  outcome({ server, call }: InputOf<'appOutcome'>) {
    return outcomeOf(this.workbench, server, call);
  }

  get({ server, run }: { server: string; run: number }): AppRun {
    const found = this.runs.get(run);
    if (found?.client !== this.workbench.get(server).client) throw new Refusal('That app is no longer running.');
    return found;
  }

  close(input: InputOf<'closeApp'>): void {
    this.get(input).ended(input.reason);
    this.forget(input.run);
  }

  private appOf({ server, call: seq }: InputOf<'readApp'>) {
    const { client } = this.workbench.get(server);
    const { calls, catalog } = client.recorder.folds;
    requireSwitchedOn(client.settings, 'apps');
    const call = calls.byRequest.get(seq);
    const name = call?.name ?? '';
    // With its masks: the catalog cannot tell them from text that only looks like one.
    const tool = call?.method === 'tools/call' ? catalog.definition('tools', name) : undefined;
    const uri = appUriOf(parseJson(client.toolDefinition(name)));
    if (!call || tool === undefined || uri === undefined) throw new Refusal('This call’s tool has no app.');
    return { client, call, tool, uri };
  }

  private forget(run: number): void {
    this.runs.get(run)?.sandbox.close();
    this.runs.delete(run);
  }
}

export const appRunsOf = oncePer((workbench: Workbench) => new AppRuns(workbench));
