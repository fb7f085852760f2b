import { preview } from '@wirebench/wire';
import { Visible } from '../viewer/Visible.tsx';

/** Something quoted from the traffic. */
export function Fact({ of }: { of: unknown }) {
  return (
    <b>
      <Visible text={preview(typeof of === 'string' ? of : (JSON.stringify(of) ?? 'nothing'))} />
    </b>
  );
}
