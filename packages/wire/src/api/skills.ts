/** One way in which a file is not what its skill's entry describes. `text` follows the file's name in a sentence. */
export interface SkillMismatch {
  of: 'bytes' | 'frontmatter' | 'manifest';
  text: string;
}

export type SkillVerdict =
  | { status: 'verified' }
  /** Its skill has no digests. The front matter of `SKILL.md` agrees. */
  | { status: 'dynamic' }
  /** Nothing was found wrong, but not everything could be compared. */
  | { status: 'unchecked'; why: string }
  | { status: 'unverified'; mismatches: SkillMismatch[] };

/** What `resources/directory/read` has given for one directory. */
export interface SkillDirectory {
  uri: string;
  entries: { uri: string; folder: boolean }[];
  nextCursor?: string;
}

export interface SkillView {
  /** The latest entry as sent, and the reply that brought it. */
  entry: string;
  reply: number;
  /** It came on an earlier connection, so no file is checked against it any more. */
  earlier: boolean;
  /** The latest read of each file under this entry. */
  reads: { uri: string; reply: number; verdict: SkillVerdict }[];
  directories: SkillDirectory[];
}

export interface SkillViews {
  skill(query: { uri: string }): SkillView | null;
}
