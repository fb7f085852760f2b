import type { Group } from '../group.ts';

export const hosts: Group = { title: 'Hosts', rules: [], watch: () => ({}) };
