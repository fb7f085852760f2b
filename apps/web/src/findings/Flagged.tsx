import type { ShownFinding } from '@wirebench/wire';
import { type ReactNode, useMemo } from 'react';
import { FlagsContext } from '../viewer/flags.ts';

interface Props {
  /** The frame that the children show, whole or in part. */
  seq: number | undefined;
  text: string | undefined;
  findings: ShownFinding[];
  reveal?: object;
  children: ReactNode;
}

/** Highlights, in the trees below it, the places of those findings that are on this frame. */
export function Flagged({ seq, text = '', findings, reveal, children }: Props) {
  const flags = useMemo(
    () => ({ text, places: findings.filter((finding) => finding.seq === seq), reveal }),
    [seq, text, findings, reveal],
  );
  return <FlagsContext value={flags}>{children}</FlagsContext>;
}
