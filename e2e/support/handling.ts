import type { Page } from '@playwright/test';

const KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowRight', 'Shift+ArrowDown', 'Escape', 'Tab', 'Shift+Tab', 'End', 'Delete', 'Control+z'];
const NUMBERS = ['0', '-1', '1e-9', '0.5', '3', '1e30', ''];
/** These leave the page, for a dialog, the clipboard or the disk. */
const SPARED = ['share-figure', 'copy', 'open', 'save'].map((name) => `[data-control=${name}]`).join();

function seeded(seed: number): (below: number) => number {
  return (below) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below);
}

/** Gives a function that does one random thing to the page. With `roams`, that may be to go to another step. */
export async function roughHands(page: Page, seed: number, roams: boolean): Promise<() => Promise<unknown>> {
  const random = seeded(seed);
  // If the step changes under a short drag, that could land as a click on a link out of the article, or on Share.
  await page.evaluate((selector) => {
    const spare = (click: Event) => {
      if (!(click.target as Element).closest(selector)) return;
      click.preventDefault();
      click.stopPropagation();
    };
    addEventListener('click', spare, true);
  }, `a:not([data-flow], [data-set]), [href$="all/"], ${SPARED}`);
  /** Acts inside the page, on whichever match is there by then: the step may be changing. */
  const poke = (selector: string) =>
    page.evaluate(
      ([selector, pick, part, typed]) => {
        const all = document.querySelectorAll<HTMLElement>(selector);
        const element = all[pick % all.length];
        if (element instanceof HTMLSelectElement) element.selectedIndex = Math.floor(part * element.length);
        else if (element instanceof HTMLInputElement && element.type !== 'checkbox') {
          element.value = element.type === 'range' ? String(+element.min + part * (+element.max - +element.min)) : typed;
        } else if (element?.matches('.handle, canvas')) element.scrollIntoView({ block: 'center' });
        else element?.click();
        if (element?.matches('select, [type=range], [type=number]')) {
          for (const name of ['input', 'change']) element.dispatchEvent(new Event(name, { bubbles: true }));
        }
        const box = element?.getBoundingClientRect() ?? new DOMRect();
        return { x: box.x + box.width * (element?.matches('canvas') ? part : 0.5), y: box.y + box.height / 2 };
      },
      [selector, random(1000), random(100) / 99.5, NUMBERS[random(NUMBERS.length)]] as const,
    );
  const resize = () => page.setViewportSize({ width: 320 + random(1200), height: 320 + random(680) });
  const drag = async (selector: string, reach: number) => {
    const { x, y } = await poke(selector);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + random(2 * reach) - reach, y + random(2 * reach) - reach, { steps: 2 });
    // Sometimes the step changes or the window resizes with the button still down.
    if (random(8) === 0) await poke('.neighbours a');
    if (random(8) === 0) await resize();
    await page.mouse.up();
  };
  const actions = [
    () => drag('.handle', 200),
    () => drag('.handle, .stage canvas', random(2) ? 2 : 80),
    () => poke(`figure :is(button:not(.handle, ${SPARED}), [type=checkbox])`),
    () => poke('figure :is([type=range], select)'),
    () => poke(random(3) ? '[data-control=time]' : 'figure [type=number]'),
    () => poke('[data-set], [data-control=play]'),
    () => page.keyboard.press(KEYS[random(KEYS.length)]),
    () => (random(4) ? poke(`[data-theme-switch]${roams ? ', .ticks a, a[hreflang]' : ''}`) : resize()),
  ];
  return () => actions[random(actions.length)]();
}
