import type { JsonPath, ShownFinding } from '@wirebench/wire';
import { type ReactNode, useMemo } from 'react';
import { FlagsContext } from '../viewer/flags.ts';

interface Props {
  /** The frame that the children show, whole or in part. */
  seq: number | undefined;
  text: string | undefined;
  findings: ShownFinding[];
  /** Further places to mark, which are no fault. */
  pointed?: { seq?: number; paths: JsonPath[] };
  reveal?: object;
  children: ReactNode;
}

/** Highlights, in the trees below it, the places of those findings that are on this frame. */
export function Flagged({ seq, text = '', findings, pointed, reveal, children }: Props) {
  const flags = useMemo(() => {
    const paths = pointed && pointed.seq === seq ? pointed.paths : [];
    const others = paths.map((path) => ({ path, severity: 'pointed' as const }));
    return { text, places: [...findings.filter((finding) => finding.seq === seq), ...others], reveal };
  }, [seq, text, findings, pointed, reveal]);
  return <FlagsContext value={flags}>{children}</FlagsContext>;
}
