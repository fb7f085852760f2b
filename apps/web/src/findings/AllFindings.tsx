import { countOf, formatCount, itemNoun, MARKS, type RuleFindings, type ShownFinding } from '@wirebench/wire';
import { useState } from 'react';
import { showItem } from '../catalog/subject.ts';
import { useDeclaredSkills } from '../skills/useDeclaredSkills.ts';
import { useCommand, useRecorded, useServer, useView } from '../source/hooks.ts';
import { Folded } from '../ui/Folded.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { HostTable } from './HostTable.tsx';
import { RuleGroup } from './RuleGroup.tsx';
import { useAnyFindings } from './useFindings.ts';

const MORE = 50;

function OpenItem({ item }: Pick<ShownFinding, 'item'>) {
  if (!item) return null;
  return (
    <button type="button" className="link" onClick={() => showItem(item.kind, item.key)}>
      Open {itemNoun(item.kind)}
    </button>
  );
}

function Rules({ rules, onMore }: { rules: RuleFindings[]; onMore: (rule: string, count: number) => void }) {
  if (rules.length === 0) return null;
  return (
    <ul className="findings-list">
      {rules.map(({ rule, total, first }) => (
        <RuleGroup key={`${rule} ${first[0]?.side}`} findings={first} linkOf={({ item }) => <OpenItem item={item} />}>
          {total > first.length && (
            <button type="button" className="link" onClick={() => onMore(rule, first.length + MORE)}>
              {formatCount(total - first.length)} more like this
            </button>
          )}
        </RuleGroup>
      ))}
    </ul>
  );
}

/** In a tap, either side may be the one to mend, so each has a list of its own. */
function Sides(props: Parameters<typeof Rules>[0]) {
  const tapped = useServer(({ tap }) => tap !== undefined);
  if (!tapped) return <Rules {...props} />;
  return (['server', 'client'] as const).map((side) => {
    const rules = props.rules.filter(({ first }) => first[0]?.side === side);
    const title = side === 'client' ? 'The host’s' : 'The server’s';
    return (
      rules.length > 0 && (
        <div key={side} role="group" aria-label={title}>
          <p className="small muted">{title}</p>
          <Rules {...props} rules={rules} />
        </div>
      )
    );
  });
}

function Muted() {
  const muted = useServer(({ findings }) => findings.muted);
  const mute = useCommand('mute');
  if (muted.length === 0) return null;
  return (
    <>
      <p className="row wrap small muted findings-muted">
        Muted for this server:
        {muted.map((rule) => (
          <span key={rule} className="badge">
            {rule}{' '}
            <button
              type="button"
              className="link"
              aria-label={`Unmute ${rule}`}
              onClick={() => mute.mutate({ rule, muted: false })}
            >
              Unmute
            </button>
          </span>
        ))}
      </p>
      <Refusal error={mute.error} />
    </>
  );
}

/** The Overview's list: errors and warnings in full, with notes and the table of hosts folded beneath. */
export function AllFindings() {
  const { counts, check } = useServer(({ findings }) => findings);
  const ready = useServer(({ connection }) => connection.status === 'ready');
  const recorded = useRecorded();
  const hasTools = Boolean(useView('catalog', {}).data?.listings.tools.items.length);
  const hasSkills = useDeclaredSkills() !== undefined;
  const [shown, setShown] = useState<Record<string, number>>({});
  const { data: rules = [] } = useView('findings', { shown }, { enabled: useAnyFindings(), keep: true });

  const run = useCommand('check');
  const onMore = (rule: string, count: number) => setShown({ ...shown, [rule]: count });
  const tally = MARKS.flatMap((mark) => (counts[mark] > 0 ? countOf(counts[mark], mark) : []));
  return (
    <section className="findings" aria-label="Findings">
      <div className="row wrap">
        <h3>Findings</h3>
        <span className="muted">{tally.join(' · ') || (recorded ? 'none' : 'none so far')}</span>
        <button
          type="button"
          className="button"
          title="Lists everything again and sends a few harmless wrong requests. It calls no tool."
          hidden={recorded}
          disabled={!ready || check?.running}
          onClick={() => run.mutate({})}
        >
          Check
        </button>
        <button
          type="button"
          className="button"
          title="Checks, and also reads every file of every listed skill to compare it with the skill’s entry."
          hidden={!hasSkills}
          disabled={!ready || check?.running}
          onClick={() => run.mutate({ skills: true })}
        >
          Verify skills too
        </button>
        <output className="small muted">
          <Visible text={check?.text ?? ''} />
        </output>
      </div>
      <Refusal error={run.error} />
      <Sides rules={rules.filter(({ severity }) => severity !== 'note')} onMore={onMore} />
      <div className="findings-folds">
        {counts.note > 0 && (
          <Folded summary={countOf(counts.note, 'note')}>
            <Sides rules={rules.filter(({ severity }) => severity === 'note')} onMore={onMore} />
          </Folded>
        )}
        {hasTools && (
          <Folded summary="Which hosts take which tools">
            <HostTable />
          </Folded>
        )}
      </div>
      <Muted />
    </section>
  );
}
