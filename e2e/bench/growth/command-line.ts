import { readFileSync } from 'node:fs';
import { formatCount } from '@wirebench/wire';
import { DOCUMENT } from '../load/bulk.ts';
import { BOTH, checkExport, type Feature, type Run } from './run.ts';

type Time = (run: Run) => Promise<number>;

export const timing = (name: string, usual: Feature['usual'], over: Feature['over'], time: Time): Feature => ({
  name,
  usual,
  over,
  measure: async (run) => run.trial.record(name, await time(run), 'ms'),
});

/** The load server is careless enough to fail a check. */
const CHECKED = ['0', '1'];

const exporting =
  (format: string, ...flags: string[]): Time =>
  async (run) => {
    const out = run.scratch('export');
    const words = ['export', await run.recording(), '--format', format, '--out', out, '--force', ...flags];
    const elapsed = await run.time(run.wirebench(...words), `What leaves: ${formatCount(run.size)} calls`);
    // A page holds its recording compressed, so the preview's count of calls is its proof.
    if (format !== 'html') checkExport(readFileSync(out, 'utf8'), run.size);
    return elapsed;
  };

export const COMMAND_LINE: Feature[] = [
  timing('list', [2000, 'tools'], BOTH, async (run) => {
    const target = await run.target('--tools', String(run.size));
    return run.time(run.wirebench('list', 'tools', ...target), String(run.size - 1).padStart(5, '0'));
  }),
  timing('read', [5000, 'KB'], BOTH, async (run) => {
    const target = await run.target('--bulk', String(run.size));
    return run.time(run.wirebench('read', DOCUMENT, ...target), `READ:${run.size}:END`);
  }),
  timing('prompt', [5000, 'messages'], BOTH, async (run) => {
    const target = await run.target('--bulk', String(run.size));
    return run.time(run.wirebench('prompt', 'dialogue', ...target), `PROMPT:${run.size}:END`);
  }),
  timing('rounds', [100, 'rounds'], BOTH, async (run) => {
    const answers = Array.from({ length: run.size }, () => '--answer=accept');
    const words = ['call', 'interview', `rounds=${run.size}`, ...answers, ...(await run.target('--forms'))];
    return run.time(run.wirebench(...words), `INTERVIEW:${run.size}:DONE`);
  }),
  timing('check', [1000, 'tools'], BOTH, async (run) => {
    const target = await run.target('--tools', String(run.size));
    return run.time(run.wirebench('check', ...target), `${formatCount(run.size)} tools`, CHECKED);
  }),
  timing('check a recording', [5000, 'calls'], undefined, async (run) => {
    const path = await run.recording();
    const events = readFileSync(path, 'utf8').trimEnd().split('\n').length - 1;
    return run.time(run.wirebench('check', path), ` ${formatCount(events)} events)`, CHECKED);
  }),
  timing('recordings', [100, 'files'], undefined, async (run) => {
    run.shelve(Array<string>(run.size).fill(await run.recording(10)));
    // The first that was written is listed last.
    return run.time(run.wirebench('recordings'), '/0.jsonl  load-host → load-server, 10 calls');
  }),
  timing('diff', [5000, 'calls'], undefined, async (run) => {
    const command = run.wirebench('diff', await run.recording(), await run.changedRecording(), '--json');
    return run.time(command, `"sameCalls":${run.size * 0.9}`, ['1']);
  }),
  timing('replay', [1000, 'calls'], BOTH, async (run) => {
    const command = run.wirebench('replay', await run.recording(), ...(await run.target()));
    return run.time(command, `${formatCount(run.size)} passed`);
  }),
  timing('load', [1000, 'calls'], BOTH, async (run) => {
    const words = ['load', 'echo', 'text=ping', '--count', String(run.size), '--concurrency', '8'];
    return run.time(run.wirebench(...words, ...(await run.target())), `${formatCount(run.size)} calls`);
  }),
  timing('mock', [1000, 'calls'], BOTH, async (run) => run.timeHost(['mock', await run.recording()])),
  timing('tap', [1000, 'calls'], BOTH, async (run) => run.timeHost(['tap'], await run.target())),
  timing('export html', [5000, 'calls'], undefined, exporting('html')),
  timing('export jsonl', [5000, 'calls'], undefined, exporting('jsonl')),
  timing('export otlp', [5000, 'calls'], undefined, exporting('otlp', '--payloads')),
  timing('export har', [1000, 'calls'], ['HTTP'], exporting('har')),
];
