import { SIGN_IN_STEPS, type SignInStep, STEP_MARKS } from '@wirebench/wire';
import { showRow } from '../traffic/showRow.ts';
import { Visible } from '../viewer/Visible.tsx';
import './sign-in.css';

export function Checklist({ steps }: { steps: SignInStep[] }) {
  return (
    <ol className="sign-in-steps" aria-label="Steps of signing in">
      {steps.map(({ name, status, detail = '', row }) => (
        <li key={name} data-status={status}>
          <span role="img" aria-label={status}>
            {STEP_MARKS[status]}
          </span>
          {row === undefined ? (
            <span>{SIGN_IN_STEPS[name]}</span>
          ) : (
            <button type="button" className="link" title="Show it in the traffic" onClick={() => showRow(row)}>
              {SIGN_IN_STEPS[name]}
            </button>
          )}
          <span className="small">
            <Visible text={detail} />
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Scopes({ scopes, added = [] }: { scopes: string[]; added?: string[] }) {
  return (
    <span className="sign-in-scopes">
      {scopes.map((scope, index) => (
        <span key={index} className={added.includes(scope) ? 'badge warn' : 'badge'}>
          <Visible text={added.includes(scope) ? `+ ${scope}` : scope} />
        </span>
      ))}
    </span>
  );
}
