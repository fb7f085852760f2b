import { useMutation } from '@tanstack/react-query';
import { typedSkillUri } from '@wirebench/wire';
import { useState } from 'react';
import { useServerId } from '../source/hooks.ts';
import { Refusal } from '../ui/Refusal.tsx';
import { openSkill } from './openSkill.ts';

export function OpenByUri() {
  const server = useServerId();
  const [typed, setTyped] = useState('');
  const open = useMutation({
    async mutationFn() {
      const uri = typedSkillUri(typed);
      if (!uri) throw new Error('Nothing was sent. Give a whole URI, such as skill://refunds/SKILL.md.');
      await openSkill(server, uri);
    },
  });
  return (
    <section className="pane" aria-label="Skill">
      <div className="pane-head">
        <h2>Open a skill</h2>
      </div>
      <form
        className="pane-body"
        onSubmit={(event) => {
          event.preventDefault();
          open.mutate();
        }}
      >
        <p className="muted">
          A server may serve skills that it does not list. Give the URI of a <code>SKILL.md</code> or of its directory.
        </p>
        <div className="row skill-uri">
          <input
            ref={focus}
            className="input mono"
            aria-label="Skill URI"
            placeholder="skill://refunds/SKILL.md"
            spellCheck={false}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <button type="submit" className="button primary">
            Open
          </button>
        </div>
        <Refusal error={open.error} />
      </form>
    </section>
  );
}

const focus = (box: HTMLInputElement | null) => box?.focus();
