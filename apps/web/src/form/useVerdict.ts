import { useEffect, useState } from 'react';
import type { Verdict } from './check/check.ts';
import { verdictOn } from './validate.ts';

const NOTHING_YET: Verdict = { problems: [] };

/** The latest verdict on `json`. The one before it stands in meanwhile, so that messages do not flicker. */
export function useVerdict(schema: string, json: string | undefined): Verdict {
  const [latest, setLatest] = useState({ schema, verdict: NOTHING_YET });
  useEffect(() => {
    let current = true;
    if (json !== undefined) void verdictOn(schema, json).then((verdict) => current && setLatest({ schema, verdict }));
    return () => {
      current = false;
    };
  }, [schema, json]);
  return latest.schema === schema && json !== undefined ? latest.verdict : NOTHING_YET;
}
