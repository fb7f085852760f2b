// Whether a file is what its skill's entry describes. Findings, the page and the command line all ask here.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import {
  bytesOf,
  countOf,
  hasMask,
  type JsonObject,
  pathIn,
  replaceMasks,
  type Skill,
  type SkillFile,
  type SkillMismatch,
  type SkillVerdict,
  splitFrontMatter,
} from '@wirebench/wire';
import { clip, pathText, quote } from '../words.ts';
import { fieldDifferences, LONGEST_FRONT_MATTER, parseFrontMatter } from './front-matter.ts';

/** Whether the recording masked anything in the frame of the entry, and in that of the file. */
export interface Masked {
  entry?: boolean;
  file?: boolean;
}

/** A check finds a mismatch, or says why it could not be made, or gives nothing. */
type Outcome = SkillMismatch | { why: string } | undefined;

const MASKED = { why: 'The recording masks a secret in it, so its bytes cannot be compared.' };
/** Stands for a mask, which YAML would read as a list. */
const HIDDEN = 'wirebench-masked-value';
const FIELDS_NAMED = 3;

const encode = (text: string) => new TextEncoder().encode(text);
export const digestOf = (bytes: Uint8Array): string => `sha256:${bytesToHex(sha256(bytes))}`;

/** The ways in which a file's text is usually altered between the disk and the wire. */
const SLIPS: [what: string, undo: (text: string) => string][] = [
  ['with a byte order mark', (text) => `\uFEFF${text}`],
  ['without its byte order mark', (text) => text.replace(/^\uFEFF/, '')],
  ['with CRLF line endings', (text) => text.replace(/\r?\n/g, '\r\n')],
  ['with LF line endings', (text) => text.replaceAll('\r\n', '\n')],
  ['with a final newline', (text) => `${text}\n`],
];

function rawBytes({ text, blob }: JsonObject): Uint8Array | undefined {
  try {
    return typeof text === 'string' ? encode(text) : typeof blob === 'string' ? bytesOf(blob) : undefined;
  } catch {
    return undefined;
  }
}

function checkBytes({ digest, size }: SkillFile, bytes: Uint8Array, text: unknown, masked: Masked): Outcome {
  if (digest === undefined || size === undefined)
    return { of: 'manifest', text: `has no ${digest === undefined ? 'digest' : 'size'} in the manifest` };
  // A digest in capitals is a fault of the entry, which has its own finding.
  const wanted = digest.toLowerCase();
  const found = bytes.length === size ? digestOf(bytes) : undefined;
  if (found === wanted) return undefined;
  if (masked.file && hasMask(text)) return MASKED;
  if (masked.entry && hasMask(digest) && bytes.length === size) return MASKED;
  const explains = ([, undo]: (typeof SLIPS)[number]) => {
    const undone = typeof text === 'string' ? encode(undo(text)) : undefined;
    return undone?.length === size && digestOf(undone) === wanted;
  };
  const slip = SLIPS.find(explains)?.[0];
  const differs =
    bytes.length === size
      ? `has the digest ${found}, but the manifest says ${clip(digest)}`
      : `has ${countOf(bytes.length, 'byte')}, but the manifest says ${size}`;
  return { of: 'bytes', text: slip ? `${differs}; it would match ${slip}` : differs };
}

function checkFrontMatter(skill: Skill, file: string, masked: Masked): Outcome {
  const mismatch = (text: string): Outcome => ({ of: 'frontmatter', text });
  const yaml = splitFrontMatter(file)?.yaml;
  if (yaml === undefined) return mismatch('does not begin with front matter between two "---" lines');
  if (yaml.length > LONGEST_FRONT_MATTER)
    return { why: `Its front matter is past the limit of ${LONGEST_FRONT_MATTER / 1024} KiB, and was not compared.` };
  const hides = masked.file && hasMask(yaml);
  const parsed = parseFrontMatter(hides ? replaceMasks(yaml, () => HIDDEN) : yaml);
  if ('problem' in parsed)
    return hides ? MASKED : mismatch(`has front matter that cannot be read as YAML: ${clip(parsed.problem)}`);
  const isHidden = (value: unknown) =>
    Boolean((masked.entry && hasMask(value)) || (hides && typeof value === 'string' && value.includes(HIDDEN)));
  const shown = (value: unknown) => (value === undefined ? 'missing' : quote(value));
  const named: string[] = [];
  for (const { path, inFile, inEntry } of fieldDifferences(parsed.fields, skill.frontmatter, isHidden))
    if (
      named.push(`${pathText(path)} is ${shown(inFile)} in the file and ${shown(inEntry)} in the entry`) ===
      FIELDS_NAMED
    )
      break;
  return named.length > 0 ? mismatch(`has other front matter than its entry: ${named.join('; ')}`) : undefined;
}

function outcomes(skill: Skill, uri: string, contents: JsonObject, masked: Masked): Outcome[] {
  const file = skill.files.get(pathIn(skill.root, uri) ?? '');
  if (skill.manifest === 'invalid') return [{ of: 'manifest', text: 'belongs to an entry that has no manifest' }];
  if (skill.manifest === 'files' && !file) return [{ of: 'manifest', text: 'is not in the manifest' }];
  const bytes = rawBytes(contents);
  if (!bytes)
    return [masked.file && hasMask(contents.blob) ? MASKED : { of: 'bytes', text: 'came as neither text nor base64' }];
  return [
    file && checkBytes(file, bytes, contents.text, masked),
    uri === skill.uri ? checkFrontMatter(skill, new TextDecoder().decode(bytes), masked) : undefined,
  ];
}

/** `contents` is the item of a `resources/read` result that holds the file at `uri`. */
export function verifySkillFile(skill: Skill, uri: string, contents: JsonObject, masked: Masked = {}): SkillVerdict {
  const found = outcomes(skill, uri, contents, masked).filter((each) => each !== undefined);
  const mismatches = found.filter((each) => 'of' in each);
  if (mismatches.length > 0) return { status: 'unverified', mismatches };
  const gap = found.find((each) => 'why' in each);
  if (gap) return { status: 'unchecked', why: gap.why };
  return { status: skill.manifest === 'dynamic' ? 'dynamic' : 'verified' };
}
