import './own-failure.css';
import { type Failure, failureTone } from '@wirebench/wire';
import { Visible } from '../viewer/Visible.tsx';
import { Stderr } from './Stderr.tsx';

/** What Wirebench concluded, set apart from anything that the server sent. */
export function OwnFailure({ failure: { kind, message, stderr }, expected }: { failure: Failure; expected?: boolean }) {
  return (
    <div className="own-failure stack" role="note" data-quiet={expected || !failureTone({ kind })}>
      <p className="small muted">Reported by Wirebench, not by the server.</p>
      <p>
        <Visible text={message} />
      </p>
      <Stderr text={stderr} />
    </div>
  );
}
