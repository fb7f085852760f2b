import type { Chosen } from '../catalog/subject.ts';
import { FindingsBeside } from './FindingsBeside.tsx';
import { useFindingsOn } from './useFindings.ts';

export const ItemFindings = ({ chosen }: { chosen: Chosen }) => (
  <FindingsBeside findings={useFindingsOn({ item: chosen })} />
);
