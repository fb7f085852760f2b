import { PNPM, sh } from '../../scripts/shell.mjs';
import { buildIfStale } from '../../scripts/workspace.mjs';
import { runConformance } from './suite.ts';

buildIfStale();
sh(`${PNPM} --filter @wirebench/e2e bundle`);
await runConformance();
