import { useSyncExternalStore } from 'react';

let query: MediaQueryList | undefined;
const darkScheme = () => (query ??= matchMedia('(prefers-color-scheme: dark)'));

const currentTheme = () => (darkScheme().matches ? 'dark' : 'light');

function watchScheme(onChange: () => void) {
  darkScheme().addEventListener('change', onChange);
  return () => darkScheme().removeEventListener('change', onChange);
}

export const useSystemTheme = (): 'light' | 'dark' => useSyncExternalStore(watchScheme, currentTheme);
