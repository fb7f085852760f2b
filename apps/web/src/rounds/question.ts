import type { ProposedCall, Question, Round, SampledReply } from '@wirebench/wire';
import type { ReactNode } from 'react';
import type { Draft } from '../form/draft.ts';

/** A half-written answer, which survives a reload. */
export interface Work {
  draft?: Draft;
  /** The person's own reply to a sampling request. */
  reply?: string;
  calls?: ProposedCall[];
  /** The model's run, while it writes. */
  run?: { id: string; model: string };
  /** The model's reply, as the person has edited it. It takes the place of their own. */
  sampled?: SampledReply;
  opened?: boolean;
  /** The whole answer, while the person writes it as JSON. */
  raw?: string;
}

/** What the controls for each kind of question get. */
export interface Asking {
  question: Question;
  round: Round;
  fork: boolean;
  /** The answer given before: in this round if it is being forked, else in the previous run. */
  suggested: string | undefined;
  work: Work;
  setWork: (work: Work) => void;
  onAnswer: (text: string | undefined) => void;
  /** The way to raw JSON, starting from this answer. */
  rawLink: (answer: string) => ReactNode;
}

const MESSAGE_CHARS = 5000;

export const shownMessage = (message: string): string =>
  message.length > MESSAGE_CHARS ? `${message.slice(0, MESSAGE_CHARS)}… (cut here; the rest is in its frame)` : message;

export const QUESTIONS_A_PAGE = 10;
