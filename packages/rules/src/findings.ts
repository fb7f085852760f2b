import {
  addTo,
  hasMask,
  type JsonObject,
  type JsonPath,
  type ListKind,
  MARKS,
  type Message,
  type ShownFinding,
  type Step,
} from '@wirebench/wire';
import { Dispatch } from './dispatch.ts';
import type { Group, Pace, Place } from './group.ts';
import { GROUPS } from './groups.ts';
import { Marks } from './marks.ts';
import { appliesTo, type Rule, type Severity, specUrl } from './rule.ts';
import { isDeliberate } from './session.ts';
import { HeldSkills } from './skills/held.ts';

/** Its `id` is its index in `Findings.all`, and its `seq` the event where it was first seen. */
export interface Finding extends Omit<ShownFinding, 'earlier'> {
  /** The event where it was last seen, and that event's connection. */
  last: number;
  conn: number;
}

/** Past this many different findings of one rule, the rest count as repeats of one more. */
const MOST_PER_RULE = 10_000;
/** Past this many wordings of one finding, a repeat is told in the rule's own words, so that a flood takes no memory. */
const MOST_WORDINGS = 100;
const AFTER_GAP = ' This may be due to the gap in the recording.';

/** What is wrong in one recording. Push it each step that `Folds.push` gives, live or read back. */
export class Findings {
  /** In the order first seen. */
  readonly all: Finding[] = [];
  /** Grows with every change, a repeat included. */
  version = 0;
  readonly skills = new HeldSkills();
  private readonly byRule = new Map<string, Map<string, Finding>>();
  private readonly byItem = new Map<string, { finding: Finding; listed: boolean }[]>();
  private readonly severities = new Map<string, Severity>();
  private readonly marks = new Marks<Finding>();
  /** By the id of a finding: how its first sight and its repeats were worded. */
  private readonly wordings: string[][] = [];
  private readonly dispatch: Dispatch;
  /** Traffic is missing, which may be all that is wrong with what follows. */
  private afterGap = false;

  constructor(groups: readonly Group[] = GROUPS, pace: Pace = 'live') {
    this.dispatch = new Dispatch(
      groups.map((group) => group.watch(this.report, pace, this.skills)),
      this.skills,
    );
  }

  push(step: Step): void {
    this.afterGap ||= step.event.type === 'failure' && step.event.gap === true;
    this.dispatch.push(step);
  }

  /** Holds for the findings so far, and for those to come. */
  setSeverity(rule: string, severity: Severity): void {
    this.severities.set(rule, severity);
    for (const finding of this.byRule.get(rule)?.values() ?? []) finding.severity = severity;
    this.version++;
  }

  /** Whether an event has a finding, as a first sight or as a repeat. */
  has(seq: number): boolean {
    return this.marks.has(seq);
  }

  /** An event's findings, each with its message and `path` in this event. `seq` stays that of the first sight. */
  at(seq: number): Finding[] {
    return this.marks.at(seq).map(({ value, path, wording }) => {
      if (wording === 0) return { ...value, path };
      const gap = value.message.endsWith(AFTER_GAP) ? AFTER_GAP : '';
      return { ...value, path, message: `${this.wordings[value.id]?.[wording]}${gap}` };
    });
  }

  /** The findings that still hold for an item: not those of an earlier listing, nor of an earlier connection. */
  onItem(kind: ListKind, key: string): Finding[] {
    const { seq = 0, conn = 0 } = this.dispatch.lists.began.get(kind) ?? {};
    return (this.byItem.get(`${kind} ${key}`) ?? [])
      .filter(({ finding, listed }) => (listed ? finding.last >= seq : finding.conn >= conn))
      .map(({ finding }) => finding);
  }

  private readonly report = (rule: Rule, message: string, place: Place = {}): void => {
    const { seen, revision, conn, listing } = this.dispatch;
    const { seq = this.dispatch.seq, path, item } = place;
    const side = rule.side === 'either' ? (place.side ?? seen?.event.from ?? 'server') : rule.side;
    if (!appliesTo(rule, revision)) return;
    if (path && seen?.event.masked && seq === seen.event.seq && isMaskedAt(seen.message, path)) return;
    if (rule.severity === 'error' && side === seen?.event.from) this.dispatch.faulty();
    if (side === 'client' ? seen?.deliberate : seen?.event.from === side && isDeliberate(seen.event)) return;
    let known = this.byRule.get(rule.id);
    if (!known) this.byRule.set(rule.id, (known = new Map<string, Finding>()));
    let key = place.key ?? message;
    if (item || side === 'client') key = `${side} ${item?.kind} ${item?.key} ${key}`;
    const overflows = known.size >= MOST_PER_RULE && !known.has(key);
    if (overflows) key = side;
    let finding = known.get(key);
    if (!finding) {
      finding = {
        id: this.all.length,
        rule: rule.id,
        severity: this.severities.get(rule.id) ?? rule.severity,
        message: overflows ? `${message} Further findings of this rule are counted here.` : message,
        fix: rule.fix,
        spec: specUrl(rule, revision),
        side,
        seq,
        path,
        item,
        count: 0,
        last: 0,
        conn,
      };
      if (this.afterGap) {
        finding.severity = 'note';
        finding.message += AFTER_GAP;
      }
      known.set(key, finding);
      this.all.push(finding);
      this.wordings.push([message]);
      if (item) addTo(this.byItem, `${item.kind} ${item.key}`, { finding, listed: listing });
    }
    if (finding.last !== seq) this.marks.add(seq, finding, this.wordingOf(finding, rule, message), path);
    finding.count++;
    finding.last = seq;
    finding.conn = conn;
    this.version++;
  };

  private wordingOf({ id }: Finding, { title }: Rule, message: string): number {
    const known = this.wordings[id] ?? [];
    const index = known.indexOf(message);
    if (index >= 0) return index;
    if (known.length < MOST_WORDINGS) return known.push(message) - 1;
    known[MOST_WORDINGS] ??= `This breaks the same rule again: ${title}.`;
    return MOST_WORDINGS;
  }
}

/** Whether a mask is in the text at this path, or in its key. A message has the members of its frame. */
function isMaskedAt(message: Message, path: JsonPath): boolean {
  const value = path.reduce<unknown>((holder, key) => (holder as JsonObject | null | undefined)?.[key], message);
  return hasMask(value) || hasMask(path.at(-1));
}

/** The gravest severity among some findings. */
export const worstOf = (findings: readonly Pick<Finding, 'severity'>[]): Severity | undefined =>
  MARKS.find((severity) => findings.some((finding) => finding.severity === severity));
