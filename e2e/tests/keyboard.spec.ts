import { expect } from '@playwright/test';
import { FIGURES, Figure, test } from '../support/article';

test('Tab reaches all of every figure in reading order, and shows where it is', async ({ page }) => {
  test.slow();
  for (const slug of FIGURES) {
    const figure = await Figure.open(page, slug);
    await expect(figure.root).not.toHaveAttribute('data-busy');
    const walk = await figure.root.evaluateHandle((root) => {
      const all = [...root.querySelectorAll<HTMLElement>('button, input, select, summary, [tabindex]')];
      const left = all.filter((element) => element.checkVisibility());
      const faults: string[] = [];
      let last: Element | undefined;
      root.addEventListener('focusin', () => {
        const now = document.activeElement as HTMLElement;
        const name = now.dataset.control ?? now.dataset.handle ?? now.textContent;
        if (left.shift() !== now) faults.push(`${name} comes out of turn`);
        if (getComputedStyle(now, now.matches('.handle') ? '::before' : null).outlineStyle === 'none') {
          faults.push(`${name} does not show the focus`);
        }
        // Handles lie anywhere, and the sandbox's settings are a second column.
        if (now.matches('.handle, .settings *')) return;
        const [before, after] = [last ?? now, now].map((element) => element.getBoundingClientRect());
        const onward = after.top >= before.bottom - 1 || after.left >= before.left;
        if (!onward) faults.push(`${name} lies before what it follows`);
        last = now;
      });
      return { first: left[0], left, faults };
    });
    const stops = await walk.evaluate(({ left }) => left.length);
    await page.keyboard.press('Tab');
    await walk.evaluate(({ first }) => first.focus());
    for (let stop = 1; stop < stops; stop++) await page.keyboard.press('Tab');
    expect.soft(await walk.evaluate(({ left, faults }) => [left.length, ...faults]), slug).toEqual([0]);
  }
});

test('an agent is selected from its menu or by its handle, and arrows in a figure never turn the page', async ({ page }) => {
  const figure = await Figure.open(page, 'sandbox');
  await figure.control('agent').press('ArrowDown');
  await expect(figure.verdict).toContainText('B');
  await figure.handle('start-2').press('Enter');
  await expect(figure.control('agent')).toHaveValue('2');

  const step = await Figure.open(page, 'three-jobs');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await step.control('reset').press('ArrowRight');
  await page.locator('h1').press('ArrowLeft');
  await new Figure(page, 'in-short').root.waitFor();
  expect(asked.filter((address) => address.includes('velocity-is-a-vector'))).toEqual([]);
  await expect(page.locator('h1')).toBeFocused();
});

test('the sandbox pans to a handle that Tab reaches outside the view', async ({ page }) => {
  const figure = await Figure.open(page, 'sandbox');
  for (let times = 0; times < 5; times++) await figure.control('zoom-in').press('Enter');
  const place = await figure.place('start-0');
  expect(await figure.isInPane('start-0')).toBe(false);
  await figure.control('fit').press('Tab');
  await expect(figure.handle('start-0')).toBeFocused();
  await expect.poll(() => figure.isInPane('start-0')).toBe(true);
  expect(await figure.place('start-0')).toEqual(place);
});

test('the contents and the Share dialog give the focus back when they close', async ({ page }) => {
  const figure = await Figure.open(page, 'in-short');
  const [summary, list] = [page.locator('.contents summary'), page.locator('.contents nav')];
  await summary.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(list).toBeHidden();
  await expect(summary).toBeFocused();
  await summary.press('Enter');
  await list.locator('a').last().press('Tab');
  await expect(list).toBeHidden();

  await figure.control('share-figure').press('Enter');
  await page.locator('dialog :focus').press('Escape');
  await expect(figure.control('share-figure')).toBeFocused();
});

test('on a low window, Shift+Tab from the end of the prose brings all of a tall figure into view', async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 560 });
  const figure = await Figure.open(page, 'pick-a-candidate');
  await figure.unfold();
  await figure.root.locator('details').evaluate((details) => details.removeAttribute('open'));
  await page.locator('a[rel=next]').focus();
  await figure.control('share-figure').focus();
  while (await figure.root.locator(':focus').count()) {
    await expect(page.locator(':focus')).toBeInViewport({ ratio: 0.4 });
    await page.keyboard.press('Shift+Tab');
  }
});
