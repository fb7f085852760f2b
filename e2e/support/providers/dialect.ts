import type { IncomingHttpHeaders } from 'node:http';
import type { JsonObject } from '@wirebench/wire';

export const MODEL = 'stand-in-1';
export const USAGE = { input: 42, output: 7 };

export interface Reply {
  text?: string;
  calls?: { name: string; arguments: string }[];
  reasoning?: string;
  /** The reply ends at the limit on its length. */
  long?: true;
}

export interface Rejection {
  status: number;
  body: object;
  headers?: Record<string, string>;
}

/** Rejections that depend on the account or the hour, and not on the request. */
export type Misfortune = 'rate-limit' | 'no-credit' | 'overloaded' | 'too-long';

/** One provider's wire format, as its server speaks it. */
export interface Dialect {
  /** What the base URL ends in, and the whole path. */
  base: string;
  path: string;
  check(body: JsonObject, headers: IncomingHttpHeaders, key: string): Rejection | undefined;
  misfortunes: Record<Misfortune, Rejection>;
  /** The stream's events up to the end of the text, and from there on. */
  events(reply: Reply, request: JsonObject): { opening: string[]; closing: string[] };
  errorEvent: string;
}

/** Models write a few characters at a time. */
export const piecesOf = (text = ''): string[] => text.match(/.{1,5}/gsu) ?? [];

export const isToolName = (name: unknown): boolean => typeof name === 'string' && /^[\w-]{1,64}$/.test(name);

export const combinesAtTop = (schema: JsonObject): boolean => ['oneOf', 'anyOf', 'allOf'].some((key) => key in schema);
