import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './fixtures.js';

/** Controls that are smaller than 44 px either way, or that reach past the side of the screen. */
function misfits(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const controls = (root: ParentNode): Element[] =>
      [...root.querySelectorAll('*')].flatMap((element) => {
        if (element.closest('[inert]')) return [];
        const own = element.matches('button, a, select, input, summary') && element.checkVisibility() ? [element] : [];
        return element.shadowRoot ? [...own, ...controls(element.shadowRoot)] : own;
      });
    const small = controls(document).flatMap((control) => {
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return Math.min(width, height) < 43.9 ? [`${width}×${height} ${control.ariaLabel ?? control.textContent}`] : [];
    });
    return document.documentElement.scrollWidth > innerWidth ? [...small, 'the page scrolls sideways'] : small;
  });
}

/** Checks the screen as it stands with axe and for the size of its touch targets. */
export async function audit(page: Page, screen: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${String(target)} ${failureSummary}`),
  );
  expect.soft([...found, ...(await misfits(page))], screen).toEqual([]);
}
