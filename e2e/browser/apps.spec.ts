import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Bench, expect, ownServer, publishedServer, test } from './fixture.ts';

const appIn = (page: Page) => page.frameLocator('.app iframe').frameLocator('iframe');
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** What e2e/servers/apps.ts leaves in its app's window. */
interface Trespasser extends Window {
  heard: string[];
  host: { hostContext: { styles: { variables: object } } };
  send(message: object): void;
  request(method: string, params?: object): Promise<unknown>;
}

async function rowsMatching({ page, traffic }: Bench, filter: string) {
  await page.getByRole('combobox', { name: 'Traffic query' }).fill(filter);
  return traffic;
}

test('the demo’s chart renders, calls back, follows the controls, and is in the traffic', async ({ open, page }) => {
  const bench = await open('--demo');
  const app = appIn(page);
  await bench.run('sales_chart');
  await expect(app.getByText('Last year’s sales of all books')).toBeVisible();

  await app.getByRole('combobox', { name: 'Subject' }).selectOption('history');
  await expect(app.getByText('Last year’s sales of history books')).toBeVisible();
  await expect(bench.result.getByText('Run 1 of 2')).toBeVisible();
  await app.getByRole('button', { name: /^December/ }).click();
  await app.getByRole('button', { name: 'Ask why' }).click();
  await expect(page.getByRole('list', { name: 'Offered to the model' })).toContainText(
    /The user is looking at December.*What explains the sales in December\?/,
  );

  const offers = page.getByRole('list', { name: 'Offered to the model' }).locator('> li');
  const add = async (place: number) => {
    await bench.button('Add to the conversation', offers.nth(place)).click();
    await expect(offers.nth(place).getByRole('status')).toContainText('Added');
  };
  await add(0);
  await app.getByRole('button', { name: /^November/ }).click();
  await add(0);
  await add(1);
  // A frame that is scrolled out of sight does not measure itself.
  await page.locator('.app iframe').scrollIntoViewIfNeeded();

  await page.getByRole('combobox', { name: 'App locale' }).selectOption('de-DE');
  await expect(app.getByRole('button', { name: /^Dezember/ })).toBeVisible();
  await page.getByRole('combobox', { name: 'App theme' }).selectOption('dark');
  await expect(app.locator('body')).toHaveCSS('color', 'rgb(231, 232, 236)');
  await page.getByRole('combobox', { name: 'App width' }).selectOption('320');
  await expect(app.locator('html')).toHaveCSS('width', '320px');
  const height = await app.locator('body').evaluate((body: HTMLElement) => body.offsetHeight);
  await expect(page.locator('.app iframe')).toHaveCSS('height', `${height}px`);
  await bench.expectAccessible();

  // Leaving the result tears the app down, and coming back does not start it.
  await bench.choose('search_titles');
  await expect(await rowsMatching(bench, 'kind:app method:teardown')).toContainText('complete');
  await expect(page.locator('iframe')).toHaveCount(0);
  await bench.choose('sales_chart');
  await expect(bench.button('Show the app')).toBeVisible();
  await bench.button('Sequence').click();
  await expect(page.getByRole('option', { name: /^Wirebench to App: ui\/resource-teardown/ })).toBeVisible();

  await bench.button('Overview').click();
  await page.getByRole('checkbox', { name: 'apps' }).click();
  await expect(await bench.run('sales_chart')).toContainText('Apps are switched off');
  await expect(page.locator('iframe')).toHaveCount(0);

  // Only what the person added is in the conversation, and of the two contexts only the later.
  await page.getByRole('link', { name: 'Host view' }).click();
  await expect(page.getByRole('listitem', { name: 'Person adds from an app' })).toContainText([
    /taken back/,
    /Context from an app of .*looking at November/s,
    /What explains the sales in December\?/,
  ]);
});

test('an app cannot leave its sandbox, or do unasked what needs consent', async ({ page, processes }) => {
  let connections = 0;
  const neighbour = createServer(({ url }, response) => {
    response.writeHead(url === '/fetch' ? 302 : 200, { location: '/moved' }).end();
  });
  neighbour.unref().on('connection', () => connections++);
  await once(neighbour.listen(0, '127.0.0.1'), 'listening');
  const other = `http://127.0.0.1:${(neighbour.address() as AddressInfo).port}`;
  const link = await processes.bridge('--env', 'API_KEY=planted-secret', '--', ...ownServer('apps', other));
  const bridge = new URL(link).origin;
  await page.context().addCookies([{ name: 'session', value: '1', domain: 'localhost', path: '/' }]);
  await page.goto(link);
  const bench = new Bench(page);
  const app = appIn(page).locator('html');
  const request = (method: string, params: object) =>
    app.evaluate((_, asked) => (window as unknown as Trespasser).request(...asked), [method, params] as const);
  const outcomes = async () => JSON.parse((await app.locator('pre:not(:empty)').textContent()) ?? '') as object;
  const successes = async () => Object.entries(await outcomes()).filter(([, outcome]) => outcome !== 'failed');
  const asks = page.getByRole('group', { name: 'The app asks' });

  await expect(page.getByRole('option', { name: /^ask/ })).toContainText('app only');
  await bench.run('trespass', { bridge, other });
  expect(await successes()).toEqual([]);
  expect(Object.keys(await outcomes())).toHaveLength(13);
  const { variables } = await app.evaluate(() => (window as unknown as Trespasser).host.hostContext.styles);
  expect(Object.keys(variables).filter((name) => name.startsWith('--color-'))).toHaveLength(37);
  await expect(await rowsMatching(bench, 'kind:app violation')).toContainText(`connect-src blocked ${other}/fetch`);

  const sandbox = new URL((await page.locator('.app iframe').getAttribute('src')) ?? '');
  const head = async (path: string, host: string) => {
    const asked = get({ host: '127.0.0.1', port: sandbox.port, path, headers: { host } });
    return ((await once(asked, 'response')) as [IncomingMessage])[0].resume();
  };
  const own = sandbox.pathname + sandbox.search;
  expect((await head(own, sandbox.host)).headers['content-security-policy']).toContain(`frame-ancestors ${bridge}`);
  expect((await head(own, 'rebound.example')).statusCode).toBe(403);
  expect((await head('/api/ping', sandbox.host)).statusCode).toBe(404);

  expect(await request('tools/call', { name: 'for_model' })).toMatchObject({
    message: expect.stringContaining('is not for apps'),
  });
  expect(await request('tools/call', { name: 'unlisted' })).toMatchObject({
    message: expect.stringContaining('lists no tool'),
  });
  expect(await request('logging/setLevel', {})).toMatchObject({ code: -32601 });
  expect(await request('ui/open-link', { url: 'javascript:alert(1)' })).toMatchObject({ code: -32000 });
  expect(await request('ui/request-display-mode', { mode: 'pip' })).toEqual({ mode: 'inline' });
  const declined = [
    request('ui/open-link', { url: `${other}/link` }),
    request('ui/request-display-mode', { mode: 'fullscreen' }),
    request('tools/call', { name: 'wipe' }),
  ];
  for (const words of ['open a link', 'full screen', 'destructive'])
    await bench.button('No', asks.filter({ hasText: words })).press('Enter');
  expect(await Promise.all(declined)).toMatchObject([{ code: -32000 }, { mode: 'inline' }, { code: -32000 }]);
  const guess = { key: '[masked API_KEY]' };
  const wiped = request('tools/call', { name: 'wipe', arguments: guess });
  await bench.button('Yes, call it').click();
  expect(await wiped).toMatchObject({ content: [{ text: 'wipe ran for planted-secret' }], structuredContent: guess });

  const asked = request('tools/call', { name: 'ask' });
  const question = region(page, 'Questions of the app’s call').getByRole('textbox', { name: 'who' });
  await question.fill('a friend');
  await question.press('Enter');
  expect(await asked).toMatchObject({ content: [{ text: 'ask ran for a friend' }] });

  await app.evaluate(() => void setTimeout(() => localStorage.setItem('kept', JSON.parse('{') as string)));
  await expect(await rowsMatching(bench, 'kind:app status:error')).toContainText('Uncaught SyntaxError');
  await app.evaluate((_, url) => (localStorage.setItem('kept', '1'), location.assign(url)), `${other}/self`);
  await expect(await rowsMatching(bench, 'navigation')).toContainText(`navigation blocked ${other}`);
  expect(connections).toBe(0);

  // With the person's consent, the declared origins open; the app has kept nothing of its last run.
  await bench.button('Allow and reload').click();
  expect(await successes()).toEqual([
    ['server', 'reached'],
    ['script', 'reached'],
  ]);
  expect(await app.evaluate(() => localStorage.getItem('kept'))).toBeNull();

  await bench.run('stall');
  await bench.button('Stop the call').click();
  await expect
    .poll(() => app.evaluate(() => (window as unknown as Trespasser).heard))
    .toContain('ui/notifications/tool-cancelled');
  await app.evaluate(() => {
    for (let count = 0; count < 5000; count++) (window as unknown as Trespasser).send({ method: 'again' });
  });
  await expect(region(page, 'App').getByRole('alert')).toContainText('past the limit of 100 messages a second');
  await expect(page.locator('iframe')).toHaveCount(0);
  const teardowns = await rowsMatching(bench, 'kind:app method:teardown');
  // Of the three runs, the first had navigated away and could not answer.
  await expect(teardowns.getByRole('row', { name: /complete/ })).toHaveCount(2);

  await bench.run('only_pip');
  await expect(page.getByRole('combobox', { name: 'Display mode' }).getByRole('option')).toHaveText(['Floating']);
  await expect(region(page, 'App')).toHaveAttribute('data-mode', 'pip');
  await bench.run('only_fullscreen');
  await expect(bench.button('Show it in full screen')).toBeVisible();
  expect(await request('ui/request-display-mode', { mode: 'inline' })).toEqual({ mode: 'fullscreen' });
  await bench.button('Show it in full screen').click();
  await expect(page.locator('.app iframe')).toBeVisible();
  await bench.button('Leave full screen').click();
  await expect(page.locator('.app iframe')).toBeHidden();

  await bench.run('gated');
  await question.fill('a reader');
  await question.press('Enter');
  await expect(app.locator('pre')).toBeAttached();
  // A byte order mark before the doctype would put it in quirks mode.
  expect(await app.evaluate(() => document.compatMode)).toBe('CSS1Compat');

  await processes.end();
  neighbour.close();
  const folder = join(processes.home, 'recordings');
  const [file = ''] = (await readdir(folder)).filter((name) => name.endsWith('.jsonl'));
  const recording = await readFile(join(folder, file), 'utf8');
  expect(recording).toMatch(/"type":"app".*wipe ran for \[masked API_KEY\]/);
  expect(recording).not.toMatch(/toolInfo.*"masked":true/);
  expect(recording).not.toMatch(/planted-secret|"by":"app".{0,60}forged|"type":"frame".*tools\/call.*for_model/);
});

test('published apps render and call back', async ({ open, page }) => {
  const app = appIn(page);
  let bench = await open('--', ...publishedServer('basic-vanillajs', '--stdio'));
  await bench.run('get-time');
  const time = app.locator('#server-time');
  await expect(time).toHaveText(/^\d{4}-/);
  const first = (await time.textContent()) ?? '';
  await app.getByRole('button', { name: 'Get Server Time' }).click();
  await expect(time).not.toHaveText(first);
  await expect(time).toHaveText(/^\d{4}-/);
  await app.getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByRole('list', { name: 'Offered to the model' })).toContainText('This is message text.');

  bench = await open('--', ...publishedServer('system-monitor', '--stdio'));
  await bench.run('get-system-info');
  await expect(app.locator('#memory-percent')).toHaveText(/^\d+%$/);
  await expect(await rowsMatching(bench, 'from:app kind:request')).toContainText('poll-system-stats');
});
