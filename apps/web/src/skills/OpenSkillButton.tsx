import { showItem } from '../catalog/subject.ts';
import { useDeclaredSkills } from './useDeclaredSkills.ts';

/** A listing of skills may be partial or empty, so this is offered whatever is listed. */
export function OpenSkillButton() {
  if (!useDeclaredSkills()) return null;
  return (
    <button type="button" className="link catalog-foot" onClick={() => showItem('skills', '')}>
      Open a skill by URI…
    </button>
  );
}
