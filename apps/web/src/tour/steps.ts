import { CALL, DISCOVER, LIST, PROMPT, RESOURCE } from './basics.tsx';
import { APP, FORK, QUESTIONS, TASK } from './conversations.tsx';
import type { Step } from './step.ts';

const ERAS: Step = { kind: 'eras', title: 'Both eras' };

export const STEPS: readonly Step[] = [DISCOVER, LIST, CALL, RESOURCE, PROMPT, QUESTIONS, FORK, TASK, APP, ERAS];

export const stepAt = (index: number): Step => STEPS[index] ?? ERAS;
