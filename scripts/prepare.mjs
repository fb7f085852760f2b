// npm runs this for `npm pack` and for an install from git, which both need dist.
import { buildIfStale } from './workspace.mjs';

// pnpm runs it too, after every install in the workspace, including the one that a build starts.
const underPnpm = process.env.WIREBENCH_INSTALLING || process.env.npm_config_user_agent?.startsWith('pnpm/');
if (!underPnpm) buildIfStale();
