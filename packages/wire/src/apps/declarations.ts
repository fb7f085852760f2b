// What a server says about its apps, in `_meta.ui`.
import { asObject, asString, type JsonObject } from '../json/values.ts';

export const APP_MIME_TYPE = 'text/html;profile=mcp-app';
export const FLAT_URI_KEY = 'ui/resourceUri';

export const uiMeta = (holder: unknown): JsonObject => asObject(asObject(asObject(holder)._meta).ui);

/** The resource that shows a tool's results. The flat key is deprecated, and still in use. */
export const appUriOf = (tool: unknown): string | undefined =>
  asString(uiMeta(tool).resourceUri) ?? asString(asObject(asObject(tool)._meta)[FLAT_URI_KEY]);

/** A `visibility` that is there and is no list admits nobody, since what it was meant to hide is unknown. */
export function isVisibleTo(caller: 'model' | 'app', tool: unknown): boolean {
  const visibility = uiMeta(tool).visibility ?? [caller];
  return Array.isArray(visibility) && visibility.includes(caller);
}

/** A media type may have spaces, capitals, quotes and further parameters. */
export const isAppMimeType = (type: unknown): boolean =>
  /^text\/html\s*;(.*;)?\s*profile="?mcp-app"?\s*(;|$)/i.test(asString(type)?.slice(0, 200) ?? '');

export const APP_HINTS = { shows: 'has an app', only: 'app only' } as const;

export function appHints(tool: unknown): string[] {
  const only = isVisibleTo('app', tool) && !isVisibleTo('model', tool);
  return [...(appUriOf(tool) === undefined ? [] : [APP_HINTS.shows]), ...(only ? [APP_HINTS.only] : [])];
}
