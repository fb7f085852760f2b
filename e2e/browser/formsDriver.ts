import { expect, type Locator, type Page } from '@playwright/test';

/** Works a tool's form by roles and names, as a person would find its controls. */
export class FormDriver {
  readonly page: Page;
  readonly scope: Locator;

  constructor(page: Page, scope = page.getByRole('group', { name: 'Arguments', exact: true })) {
    this.page = page;
    this.scope = scope;
  }

  /** The rows of an object or an array. */
  within(name: string): FormDriver {
    return new FormDriver(this.page, this.scope.getByRole('group', { name, exact: true }));
  }

  box(name: string): Locator {
    return this.scope.getByRole('textbox', { name, exact: true });
  }

  radio(name: string, option: string): Locator {
    return this.scope.getByRole('radiogroup', { name, exact: true }).getByRole('radio', { name: option, exact: true });
  }

  /** Types key by key into each named box, so that every partial value passes through the form. */
  async type(...pairs: [name: string, text: string][]) {
    for (const [name, text] of pairs) await this.box(name).pressSequentially(text);
  }

  async press(...buttons: string[]) {
    for (const name of buttons) await this.scope.getByRole('button', { name, exact: true }).click();
  }

  async pick(...pairs: [name: string, option: string][]) {
    for (const [name, option] of pairs) await this.radio(name, option).check();
  }

  async openTab(name: 'Form' | 'JSON') {
    await this.page.getByRole('tab', { name, exact: true }).first().click();
  }

  /** Replaces the text in the JSON editor, and leaves the keyboard there. */
  async writeJson(text: string) {
    await this.openTab('JSON');
    await this.page.locator('.monaco-editor .view-lines').click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(text);
  }

  async expectPreview(text: string) {
    await expect.poll(() => this.page.getByRole('note', { name: 'Will send' }).textContent()).toBe(text);
  }

  /** Runs the tool, and checks that the preview and what the server received are both exactly `text`. */
  async expectSends(text: string, button: 'Run' | 'Send anyway' = 'Run') {
    await this.expectPreview(text);
    await this.page.getByRole('button', { name: 'Run', exact: true }).click();
    if (button !== 'Run') await this.page.getByRole('button', { name: button }).click();
    await expect(this.page.getByRole('region', { name: 'Result' })).toContainText(`received ${text}`);
  }
}
