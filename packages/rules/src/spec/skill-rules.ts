import { defineRules } from '../rule.ts';
import { advice, always, must, should } from './define.ts';

const at = (heading: string) =>
  always(`https://github.com/modelcontextprotocol/ext-skills/blob/main/specification/stable/skills.mdx#${heading}`);

export const SKILL_RULES = defineRules({
  'skills-capability': must(
    'server',
    at('capability-negotiation'),
    'A server that declares skills also declares `resources`, and `directoryRead` is a boolean',
    'Declare `resources` beside the extension, and set `directoryRead` to true or leave it out.',
  ),
  'skill-uri': must(
    'server',
    at('resource-mapping'),
    'A skill’s URI ends in its name and `/SKILL.md`',
    'Serve the skill at `skill://PREFIX/NAME/SKILL.md`, where NAME is the `name` of its front matter.',
  ),
  'skill-format': must(
    'server',
    at('skill-format'),
    'A skill’s name and description keep to the Agent Skills format',
    'Use up to 64 lowercase letters, digits and single inner hyphens for the name, and 1 to 1,024 characters for the description.',
  ),
  'skill-name-clash': should(
    'server',
    at('names'),
    'No two listed skills have the same name',
    'Rename one of them, so that hosts need not tell them apart by their paths.',
  ),
  'skill-manifest': must(
    'server',
    at('resources'),
    'A manifest lists every file of the skill once, `SKILL.md` included, and nothing outside it',
    'Build `resources` from the files that are served below the skill’s directory.',
  ),
  'skill-limits': should(
    'server',
    at('limits'),
    'A skill has at most 512 files and 16 MiB',
    'Split the skill, or serve its large files as ordinary resources.',
  ),
  'skill-dynamic': advice(
    'server',
    at('resources'),
    'A skill has digests, unless its content is generated',
    'List the files with their digests if they are stable, since a host may decline a dynamic skill.',
  ),
  'skill-file-mismatch': must(
    'server',
    at('verification-on-read'),
    'A skill’s file has the size and the digest that its manifest gives',
    'Compute both over the very bytes that are served, and again whenever the file changes.',
  ),
  'skill-front-matter': must(
    'server',
    at('frontmatter-verification'),
    'An entry’s `frontmatter` is that of its `SKILL.md`, field for field',
    'Parse the YAML of the file that is served, and pass every field through unchanged.',
  ),
  'skill-file-unserved': must(
    'server',
    at('resource-mapping'),
    'Every file of a manifest can be read',
    'Serve the file through `resources/read`, or take it out of the manifest.',
  ),
  'skill-mime-type': should(
    'server',
    at('resource-metadata'),
    '`SKILL.md` is served as `text/markdown`',
    'Set its `mimeType` to `text/markdown`.',
  ),
  'skill-get': must(
    'server',
    at('getting-a-skill'),
    '`skills/get` gives the entry that was asked for, for every skill that is served',
    'Look the skill up by the whole URI of its `SKILL.md`.',
  ),
  'skill-error-code': must(
    'server',
    at('error-handling'),
    'An unknown skill or directory is error -32602',
    'Answer with -32602, and keep -32603 for failures inside the server.',
  ),
  'skill-directory': must(
    'server',
    at('reading-directories'),
    'A directory read gives direct children, without trailing slashes',
    'List one level, and give a subdirectory the `mimeType` `inode/directory`.',
  ),
  'skill-directory-undeclared': must(
    'client',
    at('capability-negotiation'),
    'The client reads directories only where `directoryRead` is declared',
    'Take the files from the skill’s manifest instead.',
  ),
});
