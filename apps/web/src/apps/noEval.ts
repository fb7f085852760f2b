// As the app library builds its schemas, zod tries `new Function`, which the page's policy refuses and reports.
import { config } from 'zod/v4/core';

config({ jitless: true });
