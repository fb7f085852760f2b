// Stands in for the browser. The suite's authorization servers ask nothing, and redirect at once.
import { get } from 'node:http';

function visit(url: URL): void {
  get(url, { agent: false }, (response) => {
    const { location } = response.resume().headers;
    if (location) visit(new URL(location, url));
  });
}

visit(new URL(process.argv.at(-1) ?? ''));
