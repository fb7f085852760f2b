import {
  DIRECTORY_READ,
  parseJson,
  readSkill,
  SKILLS_GET,
  type Skill,
  type SkillView,
  skillTree,
} from '@wirebench/wire';
import { useMemo } from 'react';
import { useCommand, useRecorded } from '../source/hooks.ts';
import { select, useSelection } from '../source/selection.ts';
import { useDeclaredSkills } from './useDeclaredSkills.ts';

/** A skill whose entry is held, with the file on show and what can be asked of the server. */
export function useSkill(view: SkillView) {
  const skill: Skill = useMemo(() => readSkill(parseJson(view.entry)), [view.entry]);
  const nodes = useMemo(() => skillTree(skill, view.directories), [skill, view.directories]);
  const reads = useMemo(() => new Map(view.reads.map((read) => [read.uri, read])), [view.reads]);
  const file = useSelection((now) => now.file) ?? skill.uri;
  const recorded = useRecorded();
  const declared = useDeclaredSkills();
  const call = useCommand('call');
  const send = (method: string, params: object) => call.mutate({ method, params: JSON.stringify(params) });
  const canRead = !recorded && !view.earlier;
  const read = (uri: string) => send('resources/read', { uri });
  return {
    view,
    skill,
    nodes,
    reads,
    file,
    error: call.error,
    read: canRead ? read : undefined,
    getEntry: recorded ? undefined : () => send(SKILLS_GET, { uri: skill.uri }),
    readDirectory:
      canRead && declared?.directoryRead === true
        ? (uri: string, cursor?: string) => send(DIRECTORY_READ, { uri, cursor })
        : undefined,
    /** Shows a file, and reads it if that has not been done. One that the manifest leaves out is not read unasked. */
    open(uri: string) {
      select({ file: uri, run: undefined });
      if (canRead && !reads.has(uri) && !nodes.some((node) => node.uri === uri && node.unlisted)) read(uri);
    },
  };
}

export type OpenSkill = ReturnType<typeof useSkill>;
