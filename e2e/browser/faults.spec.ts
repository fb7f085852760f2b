import { freePort } from '../support/free-port.ts';
import { Bench, expect, ownServer, test, WIREBENCH } from './fixture.ts';

const FAULTY = ['--', ...ownServer('faulty')];

test('a page outlives the bridge’s SIGKILL with what was typed, and leads back to its recording', async ({
  page,
  context,
  processes,
}) => {
  const command = [process.execPath, WIREBENCH, '--no-open', '--port', String(await freePort()), ...FAULTY];
  const bench = new Bench(page);
  const [box, notice] = [page.getByRole('textbox', { name: 'text', exact: true }), page.getByRole('alert').first()];
  const back = bench.button('Open the recording of faulty.js');
  await page.goto(await processes.start(command));
  await expect(await bench.run('echo', { text: 'before' })).toContainText('"before"');
  await box.fill('half typed');

  await processes.end('SIGKILL');
  await expect(notice).toContainText(/lost its connection.*wirebench \S+\.jsonl/);
  await bench.button('Run').click();
  await expect(bench.request).toContainText('nothing was sent');
  const link = await processes.start(command);
  await expect(notice).toContainText('has been restarted');
  // As Wirebench does when it starts.
  const other = await context.newPage();
  await other.goto(link);
  await other.close();
  await expect(back).toBeVisible();
  await expect(box).toHaveValue('half typed');
  await expect(bench.traffic).not.toContainText('tools/call');
  await bench.expectAccessible();
  await bench.button('Run').click();
  await expect(bench.result).toContainText('"half typed"');

  // The new link may also be opened in the same tab.
  await processes.end('SIGKILL');
  await expect(notice).toContainText('lost its connection');
  await page.goto(await processes.start(command));
  await expect(box).toHaveValue('half typed');
  await back.click();
  await expect(page.getByRole('navigation', { name: 'Servers' })).toContainText('recording');
  await expect(bench.result).toContainText('"half typed"');
  await expect(back).toBeHidden();
});

test('a socket that drops in a command sends it once, and a tab that is paused or stalls catches up', async ({
  open,
  page,
}) => {
  const bench = await open(...FAULTY);
  await bench.choose('count');
  // The socket is a worker's. It closes as soon as the call has left, so no answer can come.
  await page.workers()[0]?.evaluate(() => {
    const send = Reflect.get(WebSocket.prototype, 'send');
    WebSocket.prototype.send = function (this: WebSocket, text: string) {
      send.call(this, text);
      if (!text.includes('"name":"call"')) return;
      WebSocket.prototype.send = send;
      this.close();
    };
  });
  await bench.button('Run').click();
  await expect(bench.request).toContainText('may have been done, so it is not sent again');
  await expect(bench.result).toContainText('call 1');
  await expect(page.getByText(/is trying again|was restarted/)).toBeHidden();
  await bench.button('Run').click();
  await expect(bench.result).toContainText('call 2');

  // A page that is paused, as by a debugger or a dialog, is not given the broadcasts that reach it.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Debugger.enable');
  const paused = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
  const pausing = page.evaluate('debugger');
  await paused;
  const other = await page.context().newPage();
  await other.goto(page.url());
  const second = new Bench(other);
  await second.button('Run').click();
  await expect(second.result).toContainText('call 3');
  await other.close();
  await devtools.detach();
  await pausing;
  await expect(bench.result).toContainText('call 3');

  await bench.run('flood', { text: '30000' });
  await expect(bench.traffic).toContainText('flooding');
  await page.evaluate(() => {
    for (const until = Date.now() + 1000; Date.now() < until; );
  });
  await expect(bench.result).toContainText('the flood is over');
  await expect(bench.traffic).toContainText('30000');
});
