import { unescape } from 'node:querystring';
import type { Header } from '@wirebench/wire';

/** The header that stands for a URL's user name and password, if it has either. */
export function basicAuthOf({ username, password }: URL): Header | undefined {
  if (username === '' && password === '') return undefined;
  return ['Authorization', `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}`];
}
