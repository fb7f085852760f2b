// Hostile text in every field that a server supplies, on every screen. A watcher in the page sees all that is drawn.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { shellLine } from '@wirebench/wire';
import { leaksIn } from '../hostile/leaks.ts';
import { pickModel } from '../support/providers/pick-model.ts';
import { standIn } from '../support/providers/stand-in.ts';
import { expect, ownServer, test, WIREBENCH } from './fixture.ts';

/** Runs in the page. A box that can be edited holds its value as it is. */
function watch(): void {
  if (window !== top) return;
  const report = (what: string, element: Element | null) =>
    console.error(
      `hostile: ${what} in ${element?.parentElement?.className} > ${element?.localName}.${element?.className}`,
    );
  const raw = /[^\P{Cc}\t\n]|\p{Bidi_Control}/u;
  addEventListener('securitypolicyviolation', ({ blockedURI }) => report(`a load of ${blockedURI}`, null));
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('[data-made], [href^="javascript:"]')) report('markup', element);
    for (const element of document.querySelectorAll('[title], [placeholder]'))
      if (raw.test(`${element.getAttribute('title')}${element.getAttribute('placeholder')}`))
        report('a raw hint', element);
    const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { nodeValue, parentElement } = texts.currentNode;
      if (!parentElement?.matches('textarea, script, style') && raw.test(nodeValue ?? ''))
        report('raw text', parentElement);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Gives the list in which all that the text manages to do is noted. */
async function watched(page: Page, bait: string): Promise<Set<string>> {
  const harm = new Set<string>();
  await page.addInitScript(watch);
  page.on('console', (message) => message.text().startsWith('hostile:') && harm.add(message.text()));
  page.on('dialog', (dialog) => void (harm.add('a dialog'), dialog.dismiss()));
  page.on('request', (request) => request.url().startsWith(bait) && harm.add(`a request for ${request.url()}`));
  return harm;
}

/** The field is there, with its controls spelled out and its markup as text. */
const shows = (scope: Locator, field: string) =>
  expect(scope).toContainText(new RegExp(String.raw`${field} \\u202e.{0,80}<i data-made>`, 's'));

async function walkThroughPresent(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'Present', exact: true }).click();
  const position = page.getByText(/^Step \d+ of \d+$/);
  const steps = Number((await position.innerText()).split(' ').at(-1));
  await page.keyboard.press('Home');
  await expect(position).toHaveText(`Step 1 of ${steps}`);
  for (let step = 1; step < steps; step++) await page.keyboard.press('ArrowRight');
  await expect(position).toHaveText(`Step ${steps} of ${steps}`);
}

test('hostile text stays text on every screen, and in the exported page', async ({ open, page, processes }) => {
  const url = await processes.start(ownServer('hostile', '--http'));
  const bait = new URL(url).origin;
  const harm = await watched(page, bait);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const bench = await open('--', ...ownServer('hostile', bait));
  const main = page.getByRole('main');
  const run = async (item: string, field: string) => {
    await page
      .getByRole('option')
      .filter({ hasText: new RegExp(`^${item} `) })
      .first()
      .click();
    await expect(bench.request.getByRole('heading').first()).toContainText(item);
    await bench.request
      .getByRole('button', { name: /^(Run|Read|Get)/ })
      .first()
      .click();
    await shows(bench.result, field);
  };
  await shows(main, 'instructions');
  await page.getByText('Which hosts take which tools').click();

  await run('show', 'markdown');
  await bench.button('Save', bench.result).click();
  await run('fail', 'error');
  await run('ask', 'system');
  await run('task', 'task error');
  await run('app', 'domain');
  await run('broken', 'text');
  await run('file:///uri', 'text');
  await run('prompt', 'markdown');
  await bench.request.getByRole('textbox').first().click();
  await shows(page.getByRole('listbox', { name: /^Suggestions/ }), 'completion');
  await page
    .getByRole('option')
    .filter({ hasText: /^skill / })
    .click();
  await shows(main, 'file');
  await bench.traffic.getByRole('row').last().click();
  await page.getByRole('combobox', { name: 'Jump to' }).fill('show');
  await expect(page.getByRole('listbox', { name: 'Servers, items and actions' })).toContainText('show \\u202e');
  await page.keyboard.press('Escape');
  await page.getByText('Sequence', { exact: true }).click();
  await bench.button('Copy as Mermaid').click();
  await expect.poll(() => bench.clipboard()).toMatch(/^sequenceDiagram\n( {2}(#\d+;|->>|[^<>;#"`\p{C}])+\n)+$/u);

  await page.getByRole('link', { name: 'Host view' }).click();
  await page.getByRole('textbox', { name: 'Message' }).fill('Go on.');
  await page.keyboard.press('Enter');
  await bench.button('Call a tool').click();
  await page.getByRole('searchbox', { name: 'Find tools' }).fill('show');
  await page.keyboard.press('Enter');
  await bench.button('Propose the call').click();
  await bench.button('Allow').click();
  const context = page.getByRole('region', { name: 'What the model sees' });
  await shows(context, 'instructions');
  // The result repeats the link of the question that `ask` put.
  await expect(context).toContainText(/# Heading.*\[link withheld\]/s);
  await bench.button('Show the wire').click();

  await walkThroughPresent(page);
  await bench.button('Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), bench.button('Download').click()]);
  const file = join(processes.home, 'shown.html');
  await download.saveAs(file);

  for (const [line, seen] of [
    [url, 'instructions'],
    [`${bait}/broken`, 'HTTP 500 \\x9b'],
    [`${bait}/locked`, 'scope \\x9b'],
  ] as const) {
    await bench.button('+ Add server').click();
    await page.getByRole('textbox').first().fill(line);
    await page.keyboard.press('Enter');
    await expect(main).toContainText(seen);
    await bench.traffic.getByRole('row').last().click();
  }
  await page.getByRole('link', { name: 'Recordings' }).click();
  await expect(main).toContainText('server \\u202e');

  await page.goto(pathToFileURL(file).href);
  await page.keyboard.press('End');
  await bench.button('Show in the traffic').click();
  await shows(main, 'server');
  expect([...harm]).toEqual([]);
});

test('hostile text stays text in pushed questions, and in a tap’s tab and held frames', async ({
  open,
  page,
  processes,
}) => {
  const bait = new URL(await processes.start(ownServer('hostile', '--http'))).origin;
  const harm = await watched(page, bait);
  const tap = [process.execPath, WIREBENCH, 'tap', '--home', processes.home, '--', ...ownServer('hostile', bait)];
  const bench = await open('--protocol', '2025-11-25', '--', ...tap);
  const tab = (name: RegExp) => page.getByRole('button', { name }).first().click();
  await page.getByRole('option').filter({ hasText: /^ask / }).click();
  await bench.request.getByRole('button', { name: /^Run/ }).first().click();
  await shows(bench.result, 'message');
  await bench.button('Decline', bench.result).click();
  await expect(bench.result).toContainText(bait);
  await bench.button('Decline', bench.result).click();
  await shows(bench.result, 'system');
  await tab(/^wirebench → /);
  await bench.button('Breakpoints').click();
  await page.getByRole('combobox', { name: 'Breakpoint query' }).fill('');
  await bench.button('Add').click();
  await expect(bench.button('Breakpoints (1)')).toBeVisible();
  await tab(/^server /);
  await bench.button('Reject', bench.result).click();
  await tab(/^wirebench → /);
  const roots = page.getByRole('group', { name: 'Held: roots/list' });
  await shows(roots, 'roots');
  await bench.button('Forward', roots).click();
  await shows(page.getByRole('group', { name: /^Held: notification / }), 'notification');
  await page.getByRole('option').filter({ hasText: /^ask / }).click();
  await shows(bench.result, 'message');
  await bench.button('Try in the workbench').click();
  await expect(page.getByRole('region', { name: 'Try in the workbench' })).toContainText('hostile.js');
  expect([...harm]).toEqual([]);
});

test('no secret that is given to the page stays in its storage or its address', async ({ open, page }) => {
  const model = await standIn('openai');
  const bench = await open();
  const line = `API_KEY=planted-key ${shellLine(ownServer('leaky', '--token', 'planted-flag'))}`;
  await page.getByRole('textbox').first().fill(line);
  await page.keyboard.press('Enter');
  const storage = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  const box = (name: string) => bench.request.getByRole('textbox', { name, exact: true });
  await expect(await bench.run('tell', { user: 'ada' })).toContainText('[masked API_KEY]');

  // A form keeps all but its secret fields over a reload, and those too until then.
  for (const name of ['password', 'word', 'phrase']) await box(name).fill(`planted-${name}`);
  await expect(bench.request).toContainText('planted-phrase');
  expect(leaksIn([['storage', await storage()]])).toEqual([]);
  await page.reload();
  await expect(box('user')).toHaveValue('ada');
  await expect(box('word')).toHaveValue('');
  await box('user').fill('my planted-key');
  await expect.poll(storage).not.toContain('planted');
  await bench.button('Compose').click();
  await page.getByRole('tab', { name: 'Exact bytes' }).click();
  await page.getByRole('tabpanel', { name: 'Exact bytes' }).getByRole('textbox').fill('{"a":{"apiKey": "planted-half');

  await page.getByRole('link', { name: 'Host view' }).click();
  await pickModel(page, model);
  await model.close();
  const token = await page.evaluate(() => localStorage.getItem('wirebench.token') ?? '');
  expect(leaksIn([['storage', await storage()]], [model.key])).toEqual([]);
  expect(
    leaksIn(
      [
        ['address', page.url()],
        ['page', await page.content()],
      ],
      [model.key, token],
    ),
  ).toEqual([]);
});
