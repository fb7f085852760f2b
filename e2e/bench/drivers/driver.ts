import type { Locator, Page } from '@playwright/test';
import type { Installed } from '../installs.ts';
import type { Selectors } from '../probe.ts';
import type { Command } from '../processes.ts';

export type Era = 'legacy' | 'modern';

/** What a product is started against. */
export interface Target {
  server: string[];
  era: Era;
  port: number;
}

/** How to start one product, and where its controls are. The harness does all the clicking that is timed. */
export interface Driver {
  name: string;
  installed: Installed;
  selectors: Selectors;
  /** Starts the web interface, which prints its link. */
  launch(target: Target): Command;
  /** Makes one `tools/call` from the command line. */
  call(target: Target, tool: string, json: string): Command;
  /** Checks the server from the command line and prints its findings as JSON, if the product can. */
  check?(target: Target): Command;
  /** Starts the web interface on a recording, if the product can open one. */
  reopen?(target: Target, path: string): Command;
  /** Goes from the loading page to the tool list, if the product does not do so unprompted. */
  connect?(page: Page): Promise<void>;
  /** Shows the protocol traffic beside the form, if it is not there already. */
  showTraffic?(page: Page): Promise<void>;
  /** Starts a download of all the traffic that the product still holds, in any text format. */
  downloadTraffic(page: Page): Promise<void>;
  filter(page: Page): Locator;
  runButton(page: Page): Locator;
  acceptButton(page: Page): Locator;
}
