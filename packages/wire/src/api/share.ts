// Sharing a recording, as the page sees it.
import type { OnShow } from './present.ts';

export const EXPORT_FORMATS = ['html', 'har', 'otlp', 'jsonl'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const EXPORT_ENDINGS: Record<ExportFormat, string> = {
  html: '.html',
  har: '.har',
  otlp: '.otlp.json',
  jsonl: '.jsonl',
};

/** What the person has changed. With none of it, every suspect is masked and every call leaves. */
export interface ShareChoices {
  /** The numbers of suspects to leave as they are. */
  keep: number[];
  /** Values to mask wherever they appear. */
  mask: string[];
  /** Calls to leave out, each by the `seq` of one of its requests. */
  drop: number[];
}

/** A value that looks like a secret. Suspects are numbered from 1, in the order of their first appearance. */
export interface Suspect {
  number: number;
  /** Such as `github-token`, or the name of its field. Its mask carries this. */
  label: string;
  /** Enough to recognise it by, and never the value. */
  hint: string;
  /** The first event that holds it (0 for the header, a note or words), and a few words for that event. */
  seq: number;
  where: string;
  /** The row of the traffic that shows that event. */
  row: number;
  count: number;
  kept: boolean;
}

export interface SharedCall {
  seq: number;
  /** The method and its subject, with masks. */
  title: string;
  /** The start of the arguments, with masks. */
  detail: string;
  branch: boolean;
  dropped: boolean;
}

/** What an export would hold. Each count is of places in the events that leave. */
export interface SharePreview {
  events: number;
  calls: number;
  droppedEvents: number;
  droppedCalls: number;
  http: boolean;
  /** The masks that were made while recording. */
  masked: { mask: string; count: number }[];
  suspects: Suspect[];
  /** How many more suspects are masked than are listed. */
  unlisted: number;
  /** Home folders and their user names. They are no secrets, so they stay unless they are masked by choice. */
  personal: { kind: 'folder' | 'user'; value: string; count: number }[];
  /** For each value of `mask`, in order, how often it appears. */
  chosen: number[];
  /** What a web page holds of a presentation. `hidden` counts steps and kinds of steps. */
  presented: { notes: number; hidden: number; said: number };
}

export interface ExportRequest extends ShareChoices {
  format: ExportFormat;
  /** The preview's last event, so that nothing leaves that it did not cover. */
  through: number;
  /** For `otlp`: put tools' arguments and results in the spans. */
  payloads: boolean;
  /** For `html` from Present: what leaves, in place of `through` and `drop` of the one recording. */
  onShow?: OnShow;
}

export interface ShareCommands {
  sharePreview(input: { server: string; through: number } & ShareChoices): SharePreview;
  /** The latest calls whose method or subject holds `search`, and how many there are in all. */
  shareCalls(input: { server: string; through: number; search: string } & ShareChoices): {
    calls: SharedCall[];
    total: number;
  };
}
