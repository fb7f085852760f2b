import type { Group } from '../group.ts';

export const probes: Group = { title: 'Probes', rules: [], watch: () => ({}) };
