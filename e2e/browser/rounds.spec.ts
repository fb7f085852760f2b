import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Bench, expect, ownServer, test, WIREBENCH } from './fixture.ts';

const PLAYGROUND = ['--', ...ownServer('playground')];
const LEGACY = ['--protocol', '2025-11-25'];
const ORDER = { isbn: '9780000000019' };

const round = (bench: Bench, number: number) =>
  bench.result.getByRole('listitem', { name: `Round ${number}`, exact: true });
const box = (bench: Bench, name: string) => bench.result.getByRole('textbox', { name, exact: true });
const press = (bench: Bench, name: string) => bench.button(name, bench.result).click();

async function fillAndAccept(bench: Bench, name: string, text: string) {
  await box(bench, name).fill(text);
  await press(bench, 'Accept');
}

async function answerOrder(bench: Bench, edition: string, city: string) {
  await bench.result.getByRole('radio', { name: edition }).check();
  await press(bench, 'Accept');
  await fillAndAccept(bench, 'city', city);
  await expect(bench.result).toContainText(`to ${city} by standard`);
}

async function retype(bench: Bench, text: string) {
  await bench.result.locator('.monaco-editor').click();
  await bench.page.keyboard.press('ControlOrMeta+a');
  await bench.page.keyboard.insertText(text);
}

test('two rounds are one story, which survives a reload and is answered once from two tabs', async ({
  open,
  page,
  context,
}) => {
  const bench = await open('--demo');
  await bench.run('order_book', ORDER);
  await bench.result.getByRole('radio', { name: 'hardback' }).check();
  await press(bench, 'Accept');
  await expect(round(bench, 1)).toContainText(/Accepted \{"edition":"hardback"\} · you \d/);
  await expect(round(bench, 2)).toContainText(/Asked by bookshop · requestState changed, \d+ bytes/);
  await box(bench, 'city').fill('Tromsø');
  await bench.expectAccessible();

  await bench.choose('search_titles');
  await page.reload();
  await expect(page).toHaveTitle(/1 waiting/);
  await bench.button('1 waiting').click();
  await expect(box(bench, 'city')).toHaveValue('Tromsø');
  const other = new Bench(await context.newPage());
  await other.page.goto(page.url());
  await expect(box(other, 'city')).toHaveValue('Tromsø');
  await Promise.all(
    [bench, other].map((tab) =>
      tab.page.evaluate(() => document.querySelector<HTMLElement>('.round-card .primary')?.click()),
    ),
  );
  for (const tab of [bench, other]) await expect(tab.result).toContainText('Order A-1004');
  await expect(bench.result).toContainText(/server [\d.]+ m?s · you [\d.]+ m?s/);
  await expect(bench.traffic.getByRole('row').filter({ hasText: /round \d|retry/ })).toHaveCount(3);
  await round(bench, 2).getByRole('button', { name: /^id / }).click();
  await expect(bench.traffic.getByRole('row', { selected: true })).toContainText('Where should we send it?');
});

test('one round asks a form of every kind, the model and the roots', async ({ open, page }) => {
  const bench = await open(...PLAYGROUND);
  await page.getByRole('textbox', { name: 'New root' }).fill('/srv/my books');
  await bench.button('Add root').click();
  await expect(await bench.run('survey')).toContainText('3 questions');
  await expect(bench.result).toContainText('sampling · deprecated');
  await expect(bench.result).toContainText('Name a fern.');
  await bench.expectAccessible();
  await fillAndAccept(bench, 'age', '12');
  await expect(bench.result.getByRole('alert')).toContainText('does not fit');
  await bench.result.getByRole('radio', { name: 'Red' }).check();
  await fillAndAccept(bench, 'age', '40');
  await box(bench, 'The model’s reply').fill('Bracken');
  await press(bench, 'Send the reply');
  const about = '{"email":"desk@example.com","age":40,"news":false,"size":"m","colour":"r","colours":["g"]}';
  await expect(bench.result).toContainText(
    `got {"about":{"action":"accept","content":${about}},"fern":{"role":"assistant","content":{"type":"text","text":"Bracken"}`,
  );
  await expect(bench.result).toContainText('"where":{"roots":[{"uri":"file:///srv/my%20books"}]}} with "é/\\"1\\""');
});

test('calls wait side by side, and take Decline, Cancel, raw JSON or the last answer', async ({ open }) => {
  const bench = await open(...PLAYGROUND);
  await bench.run('careless');
  await bench.button('Run').click();
  await expect(bench.button('2 waiting')).toBeVisible();
  await expect(bench.result).toContainText('Run 2 of 2');
  await press(bench, 'Decline');
  await expect(bench.result).toContainText('got {"n":{"action":"decline"}}');
  await bench.button('1 waiting').click();
  await press(bench, 'Cancel');
  await expect(bench.result).toContainText('got {"n":{"action":"cancel"}}');

  await bench.button('Run').click();
  await press(bench, 'Raw JSON');
  await retype(bench, '{"action":"maybe","content":{"count":9007199254740993}}');
  await press(bench, 'Send this answer');
  await expect(bench.result).toContainText('got {"n":{"action":"maybe","content":{"count":9007199254740993}}}');
  await bench.button('Run').click();
  await press(bench, 'Use the last answer');
  await expect(box(bench, 'count')).toHaveValue('9007199254740993');
  await press(bench, 'Stop the call');
  await expect(bench.button('1 waiting')).toBeHidden();
});

test('a round with only state retries by itself up to the limit, unless Step holds it', async ({ open, page }) => {
  const bench = await open(...PLAYGROUND);
  await expect(await bench.run('patient')).toContainText('done after 3');
  await expect(await bench.run('endless')).toContainText('limit of 20 rounds');
  await page.getByRole('checkbox', { name: 'Step' }).check();
  await bench.run('patient');
  await press(bench, 'Edit the retry');
  await expect(bench.result).toContainText('"requestState": "1"');
  await retype(bench, '{"name":"patient","requestState":"7"}');
  await press(bench, 'Send the retry');
  await expect(bench.result).toContainText('done after 7');
});

test('a fork answers an earlier round anew, and the branches can be compared', async ({ open, page }) => {
  const bench = await open('--demo');
  await bench.run('order_book', ORDER);
  await answerOrder(bench, 'hardback', 'Bergen');
  await bench.button('Fork here', round(bench, 2)).click();
  await expect(box(bench, 'city')).toHaveValue('Bergen');
  await fillAndAccept(bench, 'city', 'Oslo');
  await expect(bench.result).toContainText(/hardback.*to Oslo by/);
  await bench.button('Fork here', round(bench, 1)).click();
  await answerOrder(bench, 'paperback', 'Bodø');
  await expect(page.getByRole('list', { name: 'Branches' }).getByRole('listitem')).toHaveCount(3);

  await bench.button('Compare with branch 1').click();
  await expect(page.getByRole('table', { name: 'Comparison' })).toContainText('"hardback""paperback"');
  await bench.expectAccessible();
  await page.getByRole('button', { name: /^Branch 1/ }).click();
  await expect(bench.result).toContainText('to Bergen by');
});

test('experiments pass a careful server and catch a careless one', async ({ open, page }) => {
  const verdicts = async (bench: Bench) => {
    await bench.button('Experiments', round(bench, 1)).click();
    await expect(bench.result).toContainText(/Each experiment calls \w+ again/);
    const items = page.getByRole('list', { name: 'Experiments' }).getByRole('listitem');
    await expect(items).toHaveCount(8);
    for (const item of await items.all()) await item.getByRole('button').first().click();
    return items.locator('.badge');
  };
  const [follows, allowed, should, must] = ['follows the spec', 'allowed', 'breaks a SHOULD', 'breaks a MUST'] as const;
  const bench = await open('--demo');
  await bench.run('order_book', { ...ORDER, copies: '2' });
  await answerOrder(bench, 'hardback', 'Bergen');
  await expect(await verdicts(bench)).toHaveText([
    follows,
    follows,
    follows,
    follows,
    follows,
    follows,
    allowed,
    follows,
  ]);
  await expect(bench.button('1 waiting')).toBeHidden();
  await bench.expectAccessible();

  await open(...PLAYGROUND);
  await bench.run('careless', { id: '5' });
  await fillAndAccept(bench, 'count', '2');
  await expect(bench.result).toContainText('got {');
  await expect(await verdicts(bench)).toHaveText([follows, follows, allowed, should, must, allowed, allowed, should]);
  await bench.button('Frames', page.getByRole('listitem').filter({ hasText: /^Altered state/ })).click();
  await expect(page.getByRole('main')).toContainText('plainAstate');
});

test('a fresh process catches a stateful server, and a stateless one passes at a second URL', async ({
  open,
  page,
  processes,
}) => {
  const bench = await open('--', ...ownServer('stateful'));
  await bench.run('two_step');
  await page.getByRole('checkbox', { name: 'Retry on a fresh process' }).check();
  await fillAndAccept(bench, 'name', 'Kit');
  await expect(bench.result).toContainText('Unknown requestState');
  await press(bench, 'Fork here');
  await press(bench, 'Accept');
  await expect(bench.result).toContainText('Hello, Kit.');

  const demo = () => processes.start([process.execPath, WIREBENCH, 'demo-server', '--port', '0']);
  const [first, second] = await Promise.all([demo(), demo()]);
  await open('--url', first);
  await bench.run('order_book', ORDER);
  await page.getByRole('checkbox', { name: 'Retry on a fresh connection' }).check();
  await box(bench, 'Second URL').fill(second);
  await answerOrder(bench, 'hardback', 'Bergen');
  await round(bench, 2).getByRole('button', { name: /^id / }).click();
  await page.getByRole('tab', { name: 'HTTP' }).click();
  await expect(page.getByRole('main')).toContainText(second);
});

test('a URL is shown whole, with warnings, and is not fetched before consent', async ({ open, context }) => {
  const visits: string[] = [];
  const site = createServer((request, response) => response.end(String(visits.push(request.url ?? '')))).listen(
    0,
    '127.0.0.1',
  );
  await once(site, 'listening');
  const host = `127.0.0.1:${(site.address() as AddressInfo).port}`;
  const bench = await open(...PLAYGROUND);
  await expect(await bench.run('visit', { text: 'https://bücher.invalid/pay' })).toContainText('Punycode');
  await expect(bench.result.locator('strong')).toHaveText('xn--bcher-kva.invalid');
  await expect(await bench.run('visit', { text: 'javascript:alert(1)' })).toContainText('will not open it');
  await expect(bench.button('Open the page')).toBeHidden();

  await expect(await bench.run('visit', { text: `http://${host}/pay?order=1` })).toContainText(
    `http://${host}/pay?order=1`,
  );
  await expect(bench.result).toContainText('plain http');
  await bench.expectAccessible();
  expect(visits).toEqual([]);
  const [opened] = await Promise.all([context.waitForEvent('page'), press(bench, 'Open the page')]);
  await opened.waitForLoadState();
  expect(visits[0]).toBe('/pay?order=1');
  expect(await opened.evaluate(() => window.opener as unknown)).toBeNull();
  await press(bench, 'Retry');
  await expect(bench.result).toContainText('got {"page":{"action":"accept"}}');
  site.close().closeAllConnections();
});

test('the demo takes a payment on its own page', async ({ open, context }) => {
  const bench = await open('--demo');
  await bench.run('pay_order', { order_id: 'A-1001' });
  const [checkout] = await Promise.all([context.waitForEvent('page'), press(bench, 'Open the page')]);
  await checkout.getByRole('button', { name: /Pay/ }).click();
  await expect(checkout.getByRole('button', { name: /Pay/ })).toBeHidden();
  await press(bench, 'Retry');
  await expect(bench.result).toContainText(/complete.*A-1001.*paid/s);
});

test('a pushed question pauses the timeout, and a legacy fork becomes a call with the earlier answers', async ({
  open,
  page,
}) => {
  const bench = await open(...LEGACY, '--timeout', '2', ...PLAYGROUND);
  await expect(await bench.run('pushy')).toContainText('pushed as a request');
  // Longer than the timeout: the call must still be there.
  await page.waitForTimeout(2500);
  await fillAndAccept(bench, 'one', 'a');
  await fillAndAccept(bench, 'two', 'b');
  await expect(bench.result).toContainText('{"one":"a"}} and {"action":"accept","content":{"two":"b"}}');

  await bench.button('Fork here', round(bench, 2)).click();
  await expect(bench.result).toContainText('cannot be forked');
  await press(bench, 'Call again up to here');
  await fillAndAccept(bench, 'two', 'c');
  await expect(bench.result).toContainText('{"one":"a"}} and {"action":"accept","content":{"two":"c"}}');
});

test('error -32042 waits as a round, hears of completion and is retried by hand', async ({ open }) => {
  const bench = await open(...LEGACY, ...PLAYGROUND);
  await expect(await bench.run('gated', { text: 'https://pay.invalid/1' })).toContainText('in error −32042');
  await expect(await bench.run('finish')).toContainText('paid');
  await bench.button('1 waiting').click();
  await expect(bench.result).toContainText('The server reported it complete.');
  await press(bench, 'Retry');
  await expect(bench.result).toContainText('through the gate');
});

for (const revision of ['2026-07-28', '2025-11-25']) {
  test(`capabilities can be switched for a ${revision} server`, async ({ open, page }) => {
    const bench = await open('--protocol', revision, ...PLAYGROUND);
    await expect(page.getByRole('option').first()).toBeVisible();
    for (const name of ['URL elicitation', 'sampling (deprecated)', 'roots (deprecated)'])
      await page.getByRole('checkbox', { name }).uncheck();
    await page.getByRole('checkbox', { name: 'extensions' }).check();
    await page.getByRole('textbox', { name: 'Declared extensions' }).fill('{"com.example/x":{}}');
    await page.keyboard.press('Enter');
    await expect(async () => {
      await expect(await bench.run('show_meta')).toContainText('com.example/x', { timeout: 2000 });
    }).toPass();
    await expect(bench.result).toContainText('"form"');
    await expect(bench.result).not.toContainText(/"url"|"sampling"|"roots"/);
  });
}

test('a pushed question that was guessed to be another call’s moves when that call ends', async ({ open }) => {
  const bench = await open(...LEGACY, ...PLAYGROUND);
  await expect(await bench.run('late')).toContainText('running');
  await expect(await bench.run('nudge')).toContainText('nudged');
  await bench.button('1 waiting').click();
  await expect(bench.request.getByRole('heading', { name: 'late' })).toBeVisible();
  await fillAndAccept(bench, 'one', 'a');
  await expect(bench.result).toContainText('late got {"action":"accept"');
});

test('a round that cannot be retried stops the call, and silent rounds are not the person’s time', async ({ open }) => {
  const bench = await open(...PLAYGROUND);
  await expect(await bench.run('hollow')).toContainText('neither a question nor a requestState');
  await expect(bench.traffic.getByRole('row').filter({ hasText: 'tools/call' })).toHaveCount(1);
  await expect(await bench.run('patient')).toContainText('done after 3');
  await expect(bench.result).not.toContainText('you ');
  await expect(await bench.run('shapeless')).toContainText('content is "not a list", not an array');
});

test('an answer is offered again only to the same question, and is not kept once abandoned', async ({ open, page }) => {
  const bench = await open(...PLAYGROUND);
  await bench.run('fickle', { text: 'pin' });
  await fillAndAccept(bench, 'pin', 'fern-pin');
  await expect(bench.result).toContainText('got {');
  await bench.run('fickle', { text: 'comment' });
  await box(bench, 'comment').fill('private words');
  await expect(bench.button('Use the last answer')).toBeHidden();
  await press(bench, 'Stop the call');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/private words|fern-pin/);
});

test('a double click is one call, and an edited state survives looking elsewhere', async ({ open, page }) => {
  const bench = await open(...PLAYGROUND);
  await bench.choose('careless');
  await bench.button('Run').dblclick();
  await press(bench, 'Edit requestState');
  await box(bench, 'requestState').fill('"forged"');
  await bench.choose('raw_echo');
  await page.reload();
  await bench.button('1 waiting').click();
  await fillAndAccept(bench, 'count', '2');
  await expect(bench.result).toContainText('with "forged"');
  await expect(bench.result).not.toContainText('Run 1 of');
});
