import { type Locator, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { Figure, test } from '../support/article';

const MEANINGS = ['a', 'b', 'preferred', 'forbidden', 'chosen', 'candidate', 'relative', 'wall', 'route', 'passage'];
/** In CIELAB, where about 2 can just be seen. Ten colours cannot all be far apart, so shapes have labels too. */
const APART = 9;
/** Opposites, and those that touch in every velocity step. */
const FAR_APART = { pairs: ['a b', 'forbidden chosen', 'a candidate', 'preferred chosen'], by: 14 };

type Lab = [number, number, number];

function colourAt({ data, width }: PNG, x: number, y: number): Lab {
  const linear = (byte: number) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [r, g, b] = [0, 1, 2].map((channel) => linear(data[(y * width + x) * 4 + channel]));
  const xyz = [0.4339 * r + 0.3762 * g + 0.1899 * b, 0.2126 * r + 0.7152 * g + 0.0722 * b, 0.0177 * r + 0.1095 * g + 0.8728 * b];
  const [fx, fy, fz] = xyz.map((part) => (part > 0.008856 ? Math.cbrt(part) : 7.787 * part + 16 / 116));
  return [116 * fy - 16, 500 * (fx - fy), 200 * (fy - fz)];
}

const distance = (one: Lab, other: Lab) => Math.hypot(...one.map((part, index) => part - other[index]));
const shot = async (element: Locator) => PNG.sync.read(await element.screenshot());

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the meanings stay apart under colour blindness on the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await Figure.open(page, 'in-short');
    const swatches = MEANINGS.map((name) => `<i style="width:10px;background:var(--${name})"></i>`).join('');
    await page.locator('h1').evaluate((h1, html) => (h1.innerHTML = `<div style="display:flex;height:10px">${html}</div>`), swatches);
    const device = await page.context().newCDPSession(page);
    const seen = new Set<string>();
    for (const type of ['none', 'protanopia', 'deuteranopia', 'tritanopia'] as const) {
      await device.send('Emulation.setEmulatedVisionDeficiency', { type });
      const picture = await shot(page.locator('h1 div'));
      const colours = MEANINGS.map((_, index) => colourAt(picture, index * 10 + 5, 5));
      seen.add(colours.join());
      const close = MEANINGS.flatMap((one, first) =>
        MEANINGS.map((other, second) => [`${one} ${other}`, distance(colours[first], colours[second])] as const)
          .slice(first + 1)
          .filter(([pair, gap]) => gap < (FAR_APART.pairs.includes(pair) ? FAR_APART.by : APART)),
      );
      expect.soft(close, type).toEqual([]);
    }
    expect(seen.size, 'each simulation took effect').toBe(4);
  });

  test(`symbols and choices still show in ${colorScheme} forced colours`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, forcedColors: 'active' });
    // Here Play has no word beside its symbol.
    await page.setViewportSize({ width: 390, height: 900 });
    const figure = await Figure.open(page, 'forbidden-region');
    /** The colours across an element's middle, inside its border. */
    const across = async (element: Locator) => {
      const picture = await shot(element);
      return Array.from({ length: picture.width - 8 }, (_, x) => colourAt(picture, x + 4, picture.height >> 1));
    };
    for (const name of ['play', 'step', 'step-back']) {
      const [ground, ...rest] = await across(figure.control(name));
      expect(Math.max(...rest.map((colour) => distance(colour, ground))), name).toBeGreaterThan(50);
    }
    const [chosen] = await across(figure.root.locator('[aria-pressed=true]').first());
    const [other] = await across(figure.root.locator('[aria-pressed=false]').first());
    expect(distance(chosen, other)).toBeGreaterThan(50);
  });
}
