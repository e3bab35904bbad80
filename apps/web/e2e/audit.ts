import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type Axe from 'axe-core';
import { expect } from './fixtures.js';

declare const axe: typeof Axe;
const AXE = new URL(import.meta.resolve('axe-core/axe.min.js'));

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
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${readFileSync(AXE, 'utf8')};0`);
  const found = await page.evaluate(async () => {
    // Every rule runs. Only the details of what passes, which cost the most, are left out.
    const { violations } = await axe.run({ resultTypes: ['violations'], iframes: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${String(target)} ${failureSummary}`),
    );
  });
  expect.soft([...found, ...(await misfits(page))], screen).toEqual([]);
}
