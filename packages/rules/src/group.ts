// What a group of rules is shown, and how it reports.
import type {
  Exchange,
  Frame,
  JsonPath,
  ListKind,
  Message,
  NotificationMessage,
  Reply,
  RequestMessage,
  Side,
  WireEvent,
} from '@wirebench/wire';
import type { Rule } from './rule.ts';
import type { Asked, Session, Trip } from './session.ts';
import type { HeldSkills, SkillRead } from './skills/held.ts';

/** An item of the catalog. `key` is that of the catalog's `Item`. */
export interface ItemRef {
  kind: ListKind;
  key: string;
}

export interface Place {
  /** The event at fault; by default, the one being read. */
  seq?: number;
  /** From the root of that event's JSON. */
  path?: JsonPath;
  item?: ItemRef;
  /** Reports of one rule with the same key are repeats. By default it is the message. */
  key?: string;
  /** For a rule of `either` side, where the fault is not that of the frame being read. */
  side?: Side;
}

/**
 * Nothing comes of a report outside the rule's revisions, on a masked value at `path`, or against a frame
 * that was broken on purpose.
 */
export type Report = (rule: Rule, message: string, place?: Place) => void;

/** A frame, with what is known of its connection. */
export interface Seen<M extends Message = Message> {
  event: Frame;
  message: M;
  /** The request that it is, answers or advances. */
  exchange?: Exchange;
  text: string;
  revision: string;
  /** It, or the request that it answers, was typed byte for byte, or is an experiment or a probe. */
  deliberate: boolean;
  /** The NAME of the link `experiment: "probe:NAME"`, on it or on the request that it answers. */
  probe?: string;
  session: Session;
  /** The request of `exchange`, with its params, unless that was answered before this frame. */
  asked?: Asked;
  /** The HTTP exchange that it travelled in. */
  trip?: Trip;
  /** Whether an earlier hook has found that it breaks a MUST. */
  faulty: boolean;
}

/** One entry of a list, which may be any JSON value. */
export interface Entry {
  item: ItemRef;
  /** Its name, URI or template; empty if it has none. */
  name: string;
  /** How to call it in a message: `Tool "search"`. */
  label: string;
  value: unknown;
  seq: number;
  path: JsonPath;
}

/** All the pages of one listing. */
export interface WholeList {
  kind: ListKind;
  conn: number;
  entries: Entry[];
}

/** Every hook is optional. `frame` and `notification` run for each message of a flood, so they must be quick. */
export interface Watcher {
  /** Every frame, malformed ones too, before the hook for its kind. */
  frame?(seen: Seen): void;
  request?(seen: Seen<RequestMessage>): void;
  notification?(seen: Seen<NotificationMessage>): void;
  /** Which methods `notification` is for; by default, all. It is asked once for a run of one method. */
  notices?(method: string): boolean;
  reply?(seen: Seen<Reply>): void;
  /** Each entry of each page of a list, after `reply`; not for deliberate requests. */
  entry?(entry: Entry, seen: Seen<Reply>): void;
  /** After the last page of a listing that was followed from its first. */
  list?(list: WholeList, seen: Seen<Reply>): void;
  /** Each read of a skill's file, after `reply`, once for every skill that holds the file. */
  skillRead?(read: SkillRead, seen: Seen<Reply>): void;
  /** Every event that is not a frame. A `failure` comes with the request that failed. */
  event?(event: Exclude<WireEvent, Frame>, exchange: Exchange | undefined, on: { session: Session; trip?: Trip }): void;
}

/** `live` rules share a thread with the traffic, so they do less work on a large result than `thorough` ones. */
export type Pace = 'live' | 'thorough';

export interface Group {
  /** Its heading in the rule reference, and a sentence or two to go under that. */
  title: string;
  about?: string;
  rules: readonly Rule[];
  /** Called once for each recording. */
  watch(report: Report, pace: Pace, skills: HeldSkills): Watcher;
}
