export * from './findings.ts';
export type * from './group.ts';
export * from './groups.ts';
export * from './hosts/index.ts';
export * from './probes/index.ts';
export * from './quality/index.ts';
export * from './rule.ts';
export * from './spec/index.ts';
export * from './views/index.ts';
