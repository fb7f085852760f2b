import { createContext } from 'react';

/** Where Markdown is one of several files: gives what opens a link's target, if that is another of them. */
export const LocalLinks = createContext<((href: string) => (() => void) | undefined) | undefined>(undefined);
