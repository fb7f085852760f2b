import type { Group } from '../group.ts';
import { defineRules, LAST_LEGACY } from '../rule.ts';

const R = defineRules({
  'tool-name': {
    severity: 'warning',
    side: 'server',
    since: LAST_LEGACY,
    title: 'A tool’s name has 1 to 128 letters, digits, `_`, `-` or `.`',
    fix: 'Rename the tool, and put the readable name in `title`.',
    spec: 'server/tools#tool-names',
  },
  'tool-name-duplicate': {
    severity: 'warning',
    side: 'server',
    title: 'No two tools have the same name',
    fix: 'Give each tool a name of its own.',
    spec: 'server/tools#tool-names',
  },
});

export const tools: Group = {
  title: 'Tools',
  rules: Object.values(R),
  watch: (report) => ({
    entry({ item, name, label, path }) {
      if (item.kind !== 'tools' || name === '') return;
      const place = { item, path: [...path, 'name'] };
      if (item.key !== name) report(R['tool-name-duplicate'], `${label} is listed more than once.`, place);
      else if (!/^[\w.-]{1,128}$/.test(name))
        report(R['tool-name'], `${label} has a name that hosts may refuse.`, place);
    },
  }),
};
