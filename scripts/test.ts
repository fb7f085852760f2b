import { runConformance } from '../e2e/conformance/suite.ts';
import { ensureBrowser } from './browser.ts';
import { PNPM, sh } from './shell.mjs';
import { build } from './workspace.mjs';

// Quickest first, and the first failure ends the run.
sh('npm run format:check');
sh('npm run lint');
sh('npm run typecheck');
build();
sh(`${PNPM} --filter @wirebench/e2e bundle`);
ensureBrowser();
sh('vitest run');
await runConformance();
sh(`${PNPM} --filter @wirebench/e2e exec playwright test`);
