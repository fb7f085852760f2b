import { useMutation } from '@tanstack/react-query';
import { typedSkillUri } from '@wirebench/wire';
import { useServerId } from '../source/hooks.ts';
import { LineForm } from '../ui/LineForm.tsx';
import { Refusal } from '../ui/Refusal.tsx';
import { openSkill } from './openSkill.ts';

export function OpenByUri() {
  const server = useServerId();
  const open = useMutation({
    async mutationFn(typed: string) {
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
      <div className="pane-body">
        <p className="muted">
          A server may serve skills that it does not list. Give the URI of a <code>SKILL.md</code> or of its directory.
        </p>
        <LineForm
          ref={focus}
          className="skill-uri"
          label="Skill URI"
          action="Open"
          placeholder="skill://refunds/SKILL.md"
          primary
          onSubmit={(typed) => open.mutate(typed)}
        />
        <Refusal error={open.error} />
      </div>
    </section>
  );
}

const focus = (box: HTMLInputElement | null) => box?.focus();
