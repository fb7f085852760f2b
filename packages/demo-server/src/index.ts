import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Bookshop } from './bookshop.ts';

/** Serves either era on this process's stdin and stdout, and lets the process end when stdin closes. */
export function serveDemoStdio(): void {
  const shop = new Bookshop();
  serveStdio(shop.createConnectedServer);
  process.stdin.once('end', () => void shop.checkout.close());
}

/** Serves both eras at one loopback URL. Port 0 picks a free port. With `auth`, clients must sign in. */
export async function serveDemoHttp(
  port: number,
  { auth = false } = {},
): Promise<{ url: string; close(): Promise<void> }> {
  // Loaded on demand, so that stdio starts sooner.
  const { serveHttp } = await import('./http.ts');
  return serveHttp(new Bookshop(), port, auth);
}
