export * from './json/edit.ts';
export * from './json/spans.ts';
export * from './json/values.ts';
export * from './limits.ts';
export * from './links.ts';
export * from './units.ts';
