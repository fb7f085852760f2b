// Fails at start-up in the ways that real servers do. With its variable set, or in its `http` mode, it is the bookshop.
import { serveDemoHttp, serveDemoStdio } from '@wirebench/demo-server';

async function start(mode: string | undefined): Promise<void> {
  if (mode === 'http') return console.log(`Server listening on ${(await serveDemoHttp(0)).url}`);
  if (process.env.SHOP_API_KEY) return serveDemoStdio();
  console.error('Error: SHOP_API_KEY environment variable is required');
  process.exit(1);
}

void start(process.argv[2]);
