import { formatCount, repeats, type ShownFinding } from '@wirebench/wire';
import type { ReactNode } from 'react';
import { useCommand, useServer, useServerId } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { FindingMark } from './FindingMark.tsx';
import { showFinding } from './useFindings.ts';

/** What is wrong, how often it was seen, and the way to its frame. */
function FindingLine({ finding, children }: { finding: ShownFinding; children?: ReactNode }) {
  const server = useServerId();
  const tapped = useServer(({ tap }) => tap !== undefined);
  const { message, count, side, earlier } = finding;
  return (
    <p>
      {side === 'client' && <span className="badge">{tapped ? 'the host’s' : 'the client’s'}</span>}{' '}
      <Visible text={message} /> {repeats(finding) && <span className="badge">×{formatCount(count)}</span>}{' '}
      {earlier && !tapped && <span className="badge">before the last restart</span>}{' '}
      <button type="button" className="link" onClick={() => void showFinding(server, finding)}>
        Show frame
      </button>{' '}
      {children}
    </p>
  );
}

/** A rule's own text, in which backticks mark code. */
export const RuleText = ({ text }: { text: string }) =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

/** What a rule's findings share: the fix, the source, and the way to mute them. */
function Advice({ finding: { rule, fix, spec } }: { finding: ShownFinding }) {
  const mute = useCommand('mute');
  return (
    <>
      <p className="finding-advice small muted">
        <RuleText text={fix} />{' '}
        <a href={spec} target="_blank" rel="noreferrer" title="The source of this rule">
          {rule}
        </a>{' '}
        <button
          type="button"
          className="link"
          aria-label={`Mute ${rule}`}
          title="Hide this rule for this server; the Overview brings it back"
          onClick={() => mute.mutate({ rule, muted: true })}
        >
          Mute
        </button>
      </p>
      <Refusal error={mute.error} />
    </>
  );
}

interface Props {
  /** All of one rule. */
  findings: ShownFinding[];
  /** A further link at the end of each. */
  linkOf?: (finding: ShownFinding) => ReactNode;
  /** Stands between the findings and the advice. */
  children?: ReactNode;
}

export function RuleGroup({ findings, linkOf, children }: Props) {
  const [first] = findings;
  if (!first) return null;
  return (
    <li data-mark={first.severity}>
      <FindingMark mark={first.severity} />
      <div>
        {findings.map((finding) => (
          <FindingLine key={finding.id} finding={finding}>
            {linkOf?.(finding)}
          </FindingLine>
        ))}
        {children}
        <Advice finding={first} />
      </div>
    </li>
  );
}
