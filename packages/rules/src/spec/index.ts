import type { Group } from '../group.ts';
import { tools } from './tools.ts';

export const SPEC_GROUPS: readonly Group[] = [tools];
