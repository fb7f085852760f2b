import type { Page } from '@playwright/test';
import { GuardedServer } from '../sign-in/guarded-server.ts';
import { type Bench, expect, test, WIREBENCH } from './fixture.ts';

const bannerOf = (page: Page) => page.getByRole('region', { name: 'Sign-in', exact: true });
const tokenOf = (page: Page) => page.getByRole('region', { name: 'Token', exact: true });

/** Presses a button of the banner, and gives the tab that it opens. */
async function opens(bench: Bench, name: string): Promise<Page> {
  const opening = bench.page.waitForEvent('popup');
  await bench.button(name, bannerOf(bench.page)).press('Enter');
  return opening;
}

test('signs in to the bookshop, steps up for an order, and signs out', async ({ open, page, processes }) => {
  const url = await processes.start([process.execPath, WIREBENCH, 'demo-server', '--port', '0', '--auth']);
  const bench = await open('--url', url);
  const [banner, token] = [bannerOf(page), tokenOf(page)];
  await expect(banner).toContainText(`At ${new URL(url).origin}, for books:read`);
  expect(page.context().pages()).toHaveLength(1);
  await expect(bench.traffic).not.toContainText('client registration');
  await bench.expectAccessible();

  let tab = await opens(bench, 'Sign in');
  await bench.button('Deny', tab).click();
  await expect(tab.getByRole('main')).toContainText('access_denied');
  await expect(banner.getByRole('listitem').filter({ hasText: 'Consent' })).toContainText(/✗.*You chose Deny/);
  await expect(page.getByRole('list', { name: 'Steps of connecting' })).toBeHidden();

  tab = await opens(bench, 'Sign in again');
  await expect(bench.button('Allow', tab)).toBeVisible();
  expect(await tab.evaluate(() => window.opener as unknown)).toBeNull();
  await bench.button('Allow', tab).click();
  await expect(tab.getByRole('heading')).toHaveText('Signed in');
  await expect(banner).toBeHidden();
  await expect(token).toContainText(new RegExp(`Scopesbooks:readExpiresin \\d+ minutes.*Audience${url}`));

  await token.getByText('How it was obtained').click();
  await bench.button('Token', token).click();
  await expect(page.getByRole('tree', { name: 'Response' })).toContainText('[masked access_token]');
  await bench.button('Refresh', token).click();
  await expect(bench.traffic).toContainText('token refresh');

  const result = await bench.run('cancel_order', { order_id: 'A-1001' });
  await bench.button('Yes, call it').click();
  await expect(banner).toContainText(/waiting for more access.*books:read\+ orders:write/);
  await expect(result).toContainText('Waiting for the sign-in');
  await bench.button('Allow', await opens(bench, 'Sign in')).click();
  await expect(result).toContainText('cancelled');
  expect(await page.content()).not.toContain('eyJ');

  await bench.button('Overview').click();
  await expect(token).toContainText('books:readorders:write');
  await bench.button('Sign out', token).click();
  await expect(banner).toContainText('This server asks you to sign in');
  await expect(token).toBeHidden();
  await expect(banner).toContainText('has revoked the token');
});

test('asks for a client where there is no dynamic registration', async ({ open, page }) => {
  const server = await GuardedServer.start();
  server.metadata = { registration_endpoint: undefined };
  const bench = await open('--callback-port', '0', '--url', server.url);
  const banner = bannerOf(page);
  await expect(banner).toContainText(
    /redirect URI is http:\/\/127.0.0.1:\d+\/callback.*✗Client.*no dynamic registration/,
  );
  await bench.expectAccessible();
  await banner.getByRole('textbox', { name: 'Client ID' }).fill('mine');
  await banner.getByLabel('Client secret').fill('planted-by-hand');
  await opens(bench, 'Sign in');
  await expect(tokenOf(page)).toContainText('Clientmine');
  await tokenOf(page).getByText('How it was obtained').click();
  await bench.expectAccessible();
  await expect(await bench.run('tell')).toContainText('Basic [masked client_secret');
  await bench.button('Overview').click();
  await bench.button('Edit or save…').click();
  await expect(page.getByRole('textbox', { name: 'Client ID', exact: true })).toHaveValue('mine');
  expect(await page.content()).not.toContain('planted');
  server.close();
});
