import type { SampledReply } from '@wirebench/wire';
import { useEffect, useEffectEvent, useState } from 'react';
import { link, source } from '../source/live.ts';

/** A whole reply; or else the text that came before the run was stopped, or failed with `problem`. */
export type RunEnd = { reply: SampledReply } | { text: string; problem?: string };

/** The text that a run of the model has written so far. After a reload or a lost connection it is read anew. */
export function useSampledText(run: string | undefined, onEnd: (end: RunEnd) => void): string {
  const [read, setRead] = useState({ run, text: '' });
  const linked = link.use((state) => state === 'open');
  const ended = useEffectEvent(onEnd);
  useEffect(() => {
    if (run === undefined || !linked) return;
    let [text, wanted] = ['', true];
    async function follow(id: string) {
      while (wanted) {
        const { more, end } = await source.ask('followSampling', { run: id, have: text.length });
        if (!wanted) return;
        text += more;
        if (end) return ended(end === 'stopped' ? { text } : { text, ...end });
        setRead({ run, text });
      }
    }
    // Only a lost connection fails, and the run is followed again once it is back.
    follow(run).catch(() => {});
    return () => void (wanted = false);
  }, [run, linked]);
  return read.run === run ? read.text : '';
}
