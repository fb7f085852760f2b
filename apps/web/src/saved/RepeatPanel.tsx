import { useMutation, useQuery } from '@tanstack/react-query';
import { asObject, LOAD_LIMITS, type LoadBounds, parseJson, subjectOf } from '@wirebench/wire';
import { useState } from 'react';
import type { Request } from '../request/useRequest.ts';
import { ask, useCommand, useServerId } from '../source/hooks.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { useStored } from '../ui/useStored.ts';
import { LoadFigures } from './LoadFigures.tsx';
import './saved.css';

const RUNNING_MS = 250;
const USUAL = { amount: '100', unit: 'calls', concurrency: '1' };

interface Props {
  request: Request;
  destructive: boolean;
  onClose: () => void;
}

/** Repeats the request as it stands, as a small load test. */
export function RepeatPanel({ request: { method, params, problem }, destructive, onClose }: Props) {
  const server = useServerId();
  const [form = USUAL, setForm] = useStored<typeof USUAL>('repeat');
  const [asking, setAsking] = useState(false);
  const { data: load, refetch } = useQuery({
    queryKey: [server, 'load'],
    queryFn: () => ask(server, 'loadState', {}),
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data?.running ? RUNNING_MS : false),
  });
  const stop = useCommand('stopLoad');
  const start = useMutation({
    async mutationFn() {
      if (params === undefined) throw new Error(`Nothing was sent. ${problem}`);
      const bounds: LoadBounds = {
        [form.unit === 'calls' ? 'count' : 'seconds']: Number(form.amount),
        concurrency: Number(form.concurrency),
      };
      await ask(server, 'startLoad', { method, params, ...bounds });
      await refetch();
    },
  });
  const ours = load?.method === method && load.name === subjectOf(asObject(parseJson(params)));
  const submit = () => (load?.running ? stop.mutate({}) : destructive ? setAsking(true) : start.mutate());
  const numberBox = (field: 'amount' | 'concurrency', label: string, max: number) => (
    <input
      className="input saved-number"
      type="number"
      aria-label={label}
      autoFocus={field === 'amount'}
      required
      min={1}
      max={max}
      value={form[field]}
      onChange={(event) => setForm({ ...form, [field]: event.target.value })}
    />
  );
  return (
    <div
      className="saved-card saved-repeat stack"
      role="group"
      aria-label="Repeat"
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <form className="row wrap" onSubmit={(event) => (event.preventDefault(), submit())}>
        {numberBox('amount', 'How many', form.unit === 'calls' ? LOAD_LIMITS.calls : LOAD_LIMITS.seconds)}
        <select
          className="input saved-target"
          aria-label="Unit"
          value={form.unit}
          onChange={(event) => setForm({ ...form, unit: event.target.value })}
        >
          <option>calls</option>
          <option>seconds</option>
        </select>
        {numberBox('concurrency', 'At a time', LOAD_LIMITS.concurrency)}
        <span className="small" aria-hidden>
          at a time
        </span>
        <button type="submit" className="button push">
          {load?.running ? 'Stop' : 'Start'}
        </button>
      </form>
      {asking && (
        <Confirm
          label="Confirm destructive calls"
          yes="Yes, repeat it"
          onAnswer={(yes) => (setAsking(false), yes && start.mutate())}
        >
          <p>
            The server marks this tool as <b className="bad">destructive</b>. Call it again and again?
          </p>
        </Confirm>
      )}
      <Refusal error={start.error} />
      {load && (ours || load.running) && (
        <LoadFigures report={load.report} of={ours ? undefined : (load.name ?? load.method)} />
      )}
    </div>
  );
}
