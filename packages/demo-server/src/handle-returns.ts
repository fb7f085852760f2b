import { DIRECTORY_MIME_TYPE, SkillsExtension, skillEntry } from '@modelcontextprotocol/server/ext/skills';
import { UNCHANGING } from './resources.ts';

const NAME = 'handle-returns';
const ROOT = `skill://${NAME}`;
const mimeType = 'text/markdown';

const FILES: Record<string, string> = {
  'SKILL.md': `---
name: ${NAME}
description: Take back a book or call off an order. Use when a customer wants a refund.
metadata:
  version: "1.0"
---

# Handling a return

1. Read \`shop://orders\`, and find the customer's order.
2. If it has not shipped, confirm with the customer and call \`cancel_order\`.
3. If it has shipped, see what [the returns policy](references/policy.md) allows.
4. Answer with [the reply template](templates/reply.md).

Never promise a refund that the policy does not give.
`,
  'references/policy.md': `# Returns policy

| The book is        | Within  | The customer gets        |
| ------------------ | ------- | ------------------------ |
| Unread             | 30 days | A refund                 |
| Damaged on arrival | 60 days | A new copy, or a refund  |
| Read and disliked  | 14 days | Credit for half its cost |

Then write to them with [the reply template](../templates/reply.md).
`,
  'templates/reply.md': `Dear {name},

Thank you for writing about order {order_id}. {decision}

The bookshop
`,
};

const served = new Map(Object.entries(FILES).map(([path, text]) => [`${ROOT}/${path}`, text]));
const entry = () => skillEntry(NAME, FILES);

function childrenOf(directory: string) {
  const inside = [...served.keys()].filter((uri) => uri.startsWith(`${directory}/`));
  const names = new Set(inside.map((uri) => uri.slice(directory.length + 1).replace(/\/.*/, '')));
  return Array.from(names, (name) => {
    const uri = `${directory}/${name}`;
    return { uri, name, mimeType: served.has(uri) ? mimeType : DIRECTORY_MIME_TYPE };
  });
}

export const handleReturns = new SkillsExtension({
  cacheHint: UNCHANGING,
  source: {
    list: async () => ({ skills: [await entry()] }),
    get: async (uri) => (uri === `${ROOT}/SKILL.md` ? entry() : undefined),
    async read(uri) {
      const text = served.get(uri);
      return text === undefined ? undefined : { text, mimeType };
    },
    async readDirectory(uri) {
      const resources = childrenOf(uri);
      return resources.length > 0 ? { resources } : undefined;
    },
  },
});
