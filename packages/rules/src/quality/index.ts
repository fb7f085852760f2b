import type { Group } from '../group.ts';

export const quality: Group = { title: 'Model-facing quality', rules: [], watch: () => ({}) };
