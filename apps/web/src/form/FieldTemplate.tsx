import type { FieldTemplateProps } from '@rjsf/utils';
import { Visible } from '../viewer/Visible.tsx';
import { useSlot } from './context.ts';
import { BranchPicker } from './fields/BranchPicker.tsx';
import { controlOf } from './schema/control.ts';
import { summaryOf } from './schema/summary.ts';
import { UNSET, type Value } from './value.ts';

const SHORT = 240;
const LONGEST = 10_000;

const letters = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');

/** One row: the name and type on the left; the control, its description and its errors on the right. */
export function FieldTemplate(props: FieldTemplateProps<Value>) {
  const { id, label, required, rawDescription, rawErrors = [], formData = UNSET, children } = props;
  const { declared, shape, forks, depth, index, entry, remove, aria } = useSlot();
  const control = controlOf(shape);
  // Generators title a property with its own name, and a definition with the name of a class.
  const title = declared.parts[0]?.get('title')?.string?.slice(0, SHORT);
  const isRoot = depth === 0;
  return (
    <div className={isRoot ? 'field root' : 'field'} data-field={isRoot ? undefined : label}>
      <div className="field-name" hidden={isRoot}>
        {entry ? (
          <input
            className="input mono"
            aria-label={entry.label}
            placeholder="key"
            spellCheck={false}
            value={entry.key}
            onChange={(event) => entry.rename(event.target.value)}
          />
        ) : (
          <div className="mono">
            <Visible text={index === undefined ? aria['aria-label'] : `[${index}]`} />
            {required && (
              <span className="bad" title="Required">
                {'\u00a0*'}
              </span>
            )}
          </div>
        )}
        {title && letters(title) !== letters(label) && (
          <div className="small">
            <Visible text={title} />
          </div>
        )}
        <div id={`${id}type`} className="small muted">
          <Visible text={summaryOf(declared)} />
        </div>
      </div>
      {forks.length > 0 && (
        <div className="field-branches">
          {forks.map((fork, level) => (
            <BranchPicker key={level} fork={fork} level={level} value={formData} />
          ))}
        </div>
      )}
      {children}
      <div id={`${id}notes`} className="field-notes small">
        {rawErrors.map((error) => (
          <p key={error} className="bad">
            <Visible text={error} />
          </p>
        ))}
        {control.kind === 'broken' && (
          <p className="warn">
            <Visible text={control.problem} /> Enter the value as JSON.
          </p>
        )}
        {rawDescription && !isRoot && <Description text={rawDescription} />}
      </div>
      {remove && (
        <button type="button" className="field-remove" aria-label={`Remove ${label}`} title="Remove" onClick={remove}>
          ×
        </button>
      )}
    </div>
  );
}

function Description({ text }: { text: string }) {
  if (text.length <= SHORT)
    return (
      <p className="muted">
        <Visible text={text} />
      </p>
    );
  const cut = text.lastIndexOf(' ', SHORT / 2) + 1 || SHORT / 2;
  return (
    <details className="muted">
      <summary>
        <Visible text={text.slice(0, cut)} />
      </summary>
      <Visible text={text.slice(cut, LONGEST)} />
    </details>
  );
}
