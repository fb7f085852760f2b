import { useEffect, useRef, useState } from 'react';
import type { Verdict } from './check/check.ts';
import { verdictOn } from './validate.ts';

const NOTHING_YET: Verdict = { problems: [] };

/** The latest verdict on `json`. The one before it stands in meanwhile, so that messages do not flicker. */
export function useVerdict(schema: string | undefined, json: string | undefined): Verdict {
  const [latest, setLatest] = useState({ schema, verdict: NOTHING_YET });
  const asking = useRef(Promise.resolve());
  useEffect(() => {
    let current = true;
    // One question at a time: texts that were typed over during a slow check are never asked about.
    asking.current = asking.current.then(async () => {
      const verdict = current && schema !== undefined && json !== undefined && (await verdictOn(schema, json));
      if (current && verdict) setLatest({ schema, verdict });
    });
    return () => {
      current = false;
    };
  }, [schema, json]);
  return latest.schema === schema && json !== undefined ? latest.verdict : NOTHING_YET;
}
