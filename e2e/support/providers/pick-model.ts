import { expect, type Locator, type Page } from '@playwright/test';
import { MODEL } from './dialect.ts';
import type { StandIn } from './stand-in.ts';

/** Fills in the model picker, as a person would. */
export async function pickModel(scope: Page | Locator, { provider, url, key }: StandIn): Promise<void> {
  await scope.getByRole('combobox', { name: 'Model', exact: true }).selectOption(provider);
  const form = scope.getByRole('form', { name: 'The model’s settings' });
  await form.getByLabel('Endpoint', { exact: true }).fill(url);
  await form.getByLabel('Model name').fill(MODEL);
  await form.getByLabel('Key', { exact: true }).fill(key);
  await form.getByRole('button', { name: 'Use this model' }).click();
  await expect(form).toBeHidden();
}
