export { default as SAVED_CALLS_SCHEMA } from './saved-calls.schema.json' with { type: 'json' };
