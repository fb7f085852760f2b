import type { Group } from './group.ts';
import { hosts } from './hosts/index.ts';
import { probes } from './probes/index.ts';
import { quality } from './quality/index.ts';
import type { Rule } from './rule.ts';
import { SPEC_GROUPS } from './spec/index.ts';

export const GROUPS: readonly Group[] = [...SPEC_GROUPS, probes, hosts, quality];

export const RULES: readonly Rule[] = GROUPS.flatMap((group) => group.rules);
