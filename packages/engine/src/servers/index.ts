export { parseTargetLine } from './target-line.ts';
export { appliesHere, type Config, type ConfigEntry, findConfigs, readConfig } from './config.ts';
export { listedServer, maskedEntry, resolveForm } from './form.ts';
export { type Machine, thisMachine } from './places.ts';
export { isDisabled, type Resolved, resolveEntry, unclearFields } from './resolve-entry.ts';
export {
  duplicateServer,
  removeServer,
  savedFile,
  savedServers,
  saveServer,
  saveSettings,
  secretsFor,
} from './saved.ts';
export type { FillOptions } from './variables.ts';
