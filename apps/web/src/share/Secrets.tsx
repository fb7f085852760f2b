import { countOf, formatCount, preview as startOf, type SharePreview } from '@wirebench/wire';
import { Check } from '../ui/Check.tsx';
import { LineForm } from '../ui/LineForm.tsx';
import { Visible } from '../viewer/Visible.tsx';
import { useChoices } from './choices.ts';

const Places = ({ count }: { count: number }) => (
  <span className="muted small push share-count">{countOf(count, 'place')}</span>
);

interface Props extends SharePreview {
  /** Whose choices these are. */
  owner: string;
  /** Where there is traffic beside the preview. */
  showRow?: (row: number) => void;
}

function Suspects({ suspects, unlisted, owner, showRow }: Props) {
  const { choices, choose } = useChoices(owner);
  return (
    <>
      <h3>
        Looks like a secret{' '}
        <span className="muted small">
          {suspects.length === 0
            ? 'Nothing does. Read the traffic for what only you would recognise.'
            : 'Each is masked wherever it appears, unless you clear its box.'}
        </span>
      </h3>
      <ul className="share-list">
        {suspects.map(({ number, label, hint, row, where, count }) => {
          const kept = choices.keep.includes(number);
          return (
            <li key={number} className="row">
              <Check checked={!kept} onChange={(masked) => choose('keep', number, !masked)}>
                <span className="mono clip">{label}</span>{' '}
                <span className="muted">
                  <Visible text={hint} />
                </span>
              </Check>
              {kept && <span className="badge warn">kept</span>}
              {row === 0 || !showRow ? (
                <span className="muted small clip">
                  <Visible text={where} />
                </span>
              ) : (
                <button type="button" className="link clip" title="Show it in the traffic" onClick={() => showRow(row)}>
                  <Visible text={where} />
                </button>
              )}
              <Places count={count} />
            </li>
          );
        })}
      </ul>
      {unlisted > 0 && <p className="muted small">And {formatCount(unlisted)} more, all masked.</p>}
    </>
  );
}

function OwnMasks({ personal, chosen, owner }: Props) {
  const { choices, choose } = useChoices(owner);
  const counts = new Map(chosen.map((count, index) => [choices.mask[index], count]));
  const own = choices.mask.filter((value) => !personal.some((each) => each.value === value));
  return (
    <>
      <h3>Mask more</h3>
      <ul className="share-list">
        {personal.map(({ kind, value, count }) => (
          <li key={value} className="row">
            <Check checked={choices.mask.includes(value)} onChange={(on) => choose('mask', value, on)}>
              {kind === 'user' ? 'User name' : 'Home folder'}{' '}
              <span className="mono clip">
                <Visible text={value} />
              </span>
            </Check>
            <Places count={count} />
          </li>
        ))}
        {own.map((value) => (
          <li key={value} className="row">
            <Check checked onChange={() => choose('mask', value, false)}>
              <span className="mono clip">
                <Visible text={startOf(value)} />
              </span>
            </Check>
            {counts.get(value) === 0 ? (
              <span className="badge warn push">not found</span>
            ) : (
              counts.has(value) && <Places count={counts.get(value) ?? 0} />
            )}
          </li>
        ))}
      </ul>
      <LineForm
        label="Value to mask"
        action="Mask"
        placeholder="A name, an address, any text"
        prose
        required
        onSubmit={(typed, clear) => (choose('mask', typed.trim(), true), clear())}
      />
    </>
  );
}

export function Secrets(preview: Props) {
  return (
    <div className="stack">
      <Suspects {...preview} />
      <OwnMasks {...preview} />
      {preview.masked.length > 0 && (
        <>
          <h3>Masked while recording</h3>
          <ul className="share-list">
            {preview.masked.map(({ mask, count }) => (
              <li key={mask} className="row">
                <code className="clip">{mask}</code>
                <Places count={count} />
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
