import { useSlot } from '../context.ts';
import { blankValue } from '../defaults.ts';
import { propertiesOf } from '../schema/children.ts';
import { type Branch, isNullable } from '../schema/control.ts';
import { type Fork, openingBranch } from '../schema/resolve.ts';
import { shapeOf } from '../schema/shape.ts';
import { defaultHint } from '../schema/summary.ts';
import { EMPTY_OBJECT, isSet, NULL, UNSET, type Value } from '../value.ts';
import { type Option, Picker } from './Picker.tsx';

/** Chooses a branch of a union. Only the properties that all the branches share are carried over. */
export function BranchPicker({ fork, level, value }: { fork: Fork; level: number; value: Value }) {
  const { declared, forks, depth, aria, replace } = useSlot();
  const outer = forks.slice(0, level).flatMap(({ taken }) => taken?.label ?? []);

  function restart(branch?: Branch) {
    const shape = branch ? fork.shape.with(branch.node) : fork.shape;
    const branches = branch ? [...outer, branch.label] : outer;
    const blank = blankValue(shape);
    if (value.kind !== 'object' || !(blank.kind === 'object' || depth === 0)) return replace({ ...blank, branches });
    const tags = branch && propertiesOf(shapeOf(branch.node));
    const members = value.members.filter(
      ({ key }) => propertiesOf(fork.shape).has(key) && !tags?.get(key)?.shape.get('const'),
    );
    return replace({ ...EMPTY_OBJECT, members, branches });
  }

  const none = {
    label: depth === 0 ? 'none' : 'not sent',
    blank: true,
    pick: () => (depth === 0 ? restart() : replace({ ...UNSET, branches: outer })),
  };
  const offersNone = !fork.taken || !openingBranch(fork.shape, fork.branches);
  const nullable = level === 0 && isNullable(fork.shape);
  const options: (Option & { pick: () => void })[] = [
    ...(offersNone ? [none] : []),
    ...fork.branches.map((branch) => ({
      label: branch.label,
      hint: shapeOf(branch.node).get('description')?.string,
      pick: () => restart(branch),
    })),
    ...(nullable ? [{ label: 'null', pick: () => replace(NULL) }] : []),
  ];
  const untaken = nullable && value.kind === 'null' ? options.length - 1 : depth > 0 && isSet(value) ? -1 : 0;
  return (
    <div className="row wrap">
      <Picker
        aria={{ ...aria, 'aria-label': `Kind of ${aria['aria-label']}${level > 0 ? `, level ${level + 1}` : ''}` }}
        options={options}
        onPick={(index) => options[index]?.pick()}
        selected={fork.taken ? fork.branches.indexOf(fork.taken) + Number(offersNone) : untaken}
      />
      {!fork.taken && !isSet(value) && <span className="small muted clip">{defaultHint(declared)}</span>}
    </div>
  );
}
