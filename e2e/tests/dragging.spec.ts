import { expect } from '@playwright/test';
import { Figure, test } from '../support/article';

let figure: Figure;
test.beforeEach(async ({ page }) => {
  figure = await Figure.open(page, 'forbidden-region');
});

test('a drag keeps its grab offset, and starts on the primary button only', async ({ page }) => {
  const start = await figure.pixel('a');
  await page.mouse.move(start.x + 15, start.y);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(start.x + 15, start.y - 50);
  await page.mouse.up({ button: 'middle' });
  expect(await figure.place('a')).toEqual({ x: -2, y: 0 });

  await page.mouse.move(start.x + 15, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 15, start.y - 50);
  expect((await figure.place('a')).x).toBe(-2);
  expect(Math.abs((await figure.pixel('a')).y - (start.y - 50))).toBeLessThan(1);
});

test('Escape puts the handle back', async ({ page }) => {
  await figure.pull('b', -60, 40);
  await page.keyboard.press('Escape');
  await page.mouse.move(700, 200);
  expect(await figure.place('b')).toEqual({ x: 2, y: 0 });
});

for (const ending of ['blur', 'contextmenu']) {
  test(`${ending} ends a drag`, async ({ page }) => {
    await figure.pull('b', -60, 40);
    const place = await figure.place('b');
    await page.evaluate((name) => dispatchEvent(new Event(name)), ending);
    await page.mouse.move(700, 200);
    expect(await figure.place('b')).toEqual(place);
  });
}

test('a handle stays in its pane, whether dragged far, resized under the pointer or typed', async ({ page }) => {
  const inPane = () => figure.isInPane('a');
  await figure.pull('a', -500, 500);
  expect(await inPane()).toBe(true);
  await page.setViewportSize({ width: 420, height: 800 });
  await expect.poll(inPane).toBe(true);
  await page.mouse.up();

  await figure.root.locator('summary').click();
  await figure.control('a-x').fill('1e9');
  await figure.control('a-x').press('Enter');
  await expect(figure.control('a-x')).toHaveValue('20');
  expect(await inPane()).toBe(true);
  await figure.control('a-x').fill('');
  await figure.control('a-x').press('Enter');
  expect((await figure.place('a')).x).toBe(20);
});

test('two handles on one spot can both be reached', async ({ page }) => {
  const [a, b] = [await figure.pixel('a'), await figure.pixel('b')];
  await figure.drag('a', b.x - a.x, 0);
  await expect(figure.verdict).toContainText('Overlapping already');
  const taken = new Set<string | null>();
  for (let tap = 0; tap < 2; tap++) {
    await page.mouse.click(b.x, b.y);
    taken.add(await page.locator(':focus').getAttribute('data-handle'));
  }
  expect(taken).toEqual(new Set(['a', 'b']));
});

test('arrow keys move a handle, and farther with Shift', async () => {
  await figure.handle('b').press('ArrowUp');
  const small = (await figure.place('b')).y;
  await figure.handle('b').press('Shift+ArrowUp');
  expect(small).toBeGreaterThan(0);
  expect((await figure.place('b')).y).toBeGreaterThan(small * 4);
});
