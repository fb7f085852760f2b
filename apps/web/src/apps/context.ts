// What the host tells an app of its surroundings.
import type { McpUiDisplayMode, McpUiHostContext, McpUiStyles } from '@modelcontextprotocol/ext-apps/app-bridge';

export const DISPLAY_MODES: McpUiDisplayMode[] = ['inline', 'pip', 'fullscreen'];
export const MAX_HEIGHT = 1200;

export interface Surroundings {
  theme: 'light' | 'dark';
  locale: string;
  mode: McpUiDisplayMode;
  width: number;
  height: number;
}

const MEANINGS = { info: 'accent', danger: 'bad', success: 'good', warning: 'warn' };

/** The standard colours, each with the page's own that stands for it. Any left out would clash with an app's fallbacks. */
const COLOURS = {
  'background-primary': 'bg',
  'background-secondary': 'panel',
  'background-tertiary': 'hover',
  'background-inverse': 'text',
  'background-disabled': 'hover',
  'background-ghost': 'bg',
  'text-primary': 'text',
  'text-secondary': 'muted',
  'text-tertiary': 'muted',
  'text-inverse': 'bg',
  'text-disabled': 'muted',
  'text-ghost': 'muted',
  'border-primary': 'line-strong',
  'border-secondary': 'line',
  'border-tertiary': 'line',
  'border-inverse': 'bg',
  'border-ghost': 'bg',
  'border-disabled': 'line',
  'ring-primary': 'accent',
  'ring-secondary': 'muted',
  'ring-inverse': 'bg',
  ...Object.fromEntries(
    Object.entries(MEANINGS).flatMap(([meaning, own]) => [
      [`background-${meaning}`, `${own}-soft`],
      ...['text', 'border', 'ring'].map((part) => [`${part}-${meaning}`, own]),
    ]),
  ),
} as Record<string, string>;

function styleVariables(): McpUiStyles {
  const page = getComputedStyle(document.documentElement);
  const colours = Object.entries(COLOURS).map(([name, own]) => [`--color-${name}`, page.getPropertyValue(`--${own}`)]);
  return {
    ...Object.fromEntries(colours),
    '--font-sans': 'system-ui, sans-serif',
    '--font-mono': 'ui-monospace, monospace',
  } as McpUiStyles;
}

export function hostContext({ theme, locale, mode, width, height }: Surroundings): McpUiHostContext {
  return {
    theme,
    locale,
    displayMode: mode,
    availableDisplayModes: DISPLAY_MODES,
    containerDimensions: mode === 'inline' ? { width, maxHeight: MAX_HEIGHT } : { width, height },
    styles: { variables: styleVariables() },
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    userAgent: 'wirebench',
    platform: 'web',
    deviceCapabilities: { hover: matchMedia('(hover)').matches, touch: navigator.maxTouchPoints > 0 },
  };
}
