import { writeFileSync } from 'node:fs';
import { reference } from './src/reference.ts';

writeFileSync('docs/rules.md', reference());
