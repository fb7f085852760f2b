import { useMutation } from '@tanstack/react-query';
import type { Diagnosis, DiagnosisStep, Remedy } from '@wirebench/wire';
import { useState } from 'react';
import { EditServerButton } from '../servers/EditServerButton.tsx';
import { showServer } from '../shell/openServers.ts';
import { ask, useServerId } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { spellOut } from '../viewer/unseen.ts';
import { Visible } from '../viewer/Visible.tsx';
import './diagnosis.css';

const MARKS: Record<DiagnosisStep['state'], string> = { passed: '✓', failed: '✕', skipped: '–', 'not reached': '·' };

function RemedyForm({ remedy: { label, asks }, index }: { remedy: Remedy; index: number }) {
  const server = useServerId();
  const [value, setValue] = useState('');
  const apply = useMutation({ mutationFn: async () => showServer(await ask(server, 'remedy', { index, value })) });
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        apply.mutate();
      }}
    >
      {asks !== undefined && (
        <input
          className="input mono"
          type="password"
          autoComplete="off"
          required
          aria-label={asks}
          placeholder={asks}
          value={value}
          onChange={(event) => setValue(event.target.value)}
        />
      )}
      <button type="submit" className="button" disabled={apply.isPending}>
        <span className="clip">
          <Visible text={label} />
        </span>
      </button>
      <Refusal error={apply.error} />
    </form>
  );
}

export function DiagnosisView({ diagnosis: { steps, evidence, fix, remedies } }: { diagnosis: Diagnosis }) {
  return (
    <>
      <ol className="diagnosis-steps" aria-label="Steps of connecting">
        {steps.map(({ name, state, detail }) => (
          <li key={name} data-state={state} title={detail && spellOut(detail)}>
            <span role="img" aria-label={state}>
              {MARKS[state]}
            </span>
            {name}
          </li>
        ))}
      </ol>
      {evidence && (
        <p className="diagnosis-evidence mono small">
          <Visible text={evidence} />
        </p>
      )}
      <div className="diagnosis-remedies">
        {fix && (
          <p>
            <b>Fix:</b> <Visible text={fix} />
          </p>
        )}
        <div className="diagnosis-remedies">
          {remedies.map((remedy, index) =>
            remedy.edit ? (
              <EditServerButton key={index} label={remedy.label} field={remedy.edit} />
            ) : (
              <RemedyForm key={index} remedy={remedy} index={index} />
            ),
          )}
        </div>
      </div>
    </>
  );
}
