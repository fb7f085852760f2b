import type { Said } from '../host/steps.ts';
import type { AnnotationChange, Annotations } from '../present/annotations.ts';
import type { ShareChoices, SharePreview } from './share.ts';

/** What Present has on show, as far as its preview covered it. */
export interface OnShow {
  recordings: { server: string; through: number; drop: number[] }[];
  said: Said[];
}

/** Without a `server`, annotations are those of the words between person and model. */
export interface PresentCommands {
  annotations(input: { server?: string }): Annotations;
  annotate(input: { server?: string } & AnnotationChange): Annotations;
  presentPreview(input: { onShow: OnShow } & Omit<ShareChoices, 'drop'>): SharePreview;
}
