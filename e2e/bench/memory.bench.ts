import type { Page } from '@playwright/test';
import { test } from '../support/article';
import { CROWD, computed, seek } from './support';

const MINUTES = 10;

/** WebAssembly's memory, which never shrinks, and the JavaScript heap. */
async function megabytes(page: Page): Promise<string> {
  const wasm = await page.locator('link[data-asset=glue]').evaluate(async ({ href }: HTMLLinkElement) => {
    const glue = (await import(href)) as { default(): Promise<{ memory: WebAssembly.Memory }> };
    return (await glue.default()).memory.buffer.byteLength;
  });
  const devtools = await page.context().newCDPSession(page);
  const { totalSize } = await devtools.send('Runtime.getHeapUsage');
  return [wasm, totalSize].map((bytes) => (bytes / 1e6).toFixed(0)).join(' + ');
}

test('memory', async ({ page }) => {
  const figure = await computed(page, 'open-ground', CROWD);
  const start = Date.now();
  const readings: string[] = [];
  for (let round = 0; readings.length < MINUTES; round++) {
    // Another count is another run, whose memory must take the place of the last.
    await figure.control('count').fill(round % 3 === 1 ? '9900' : '10000');
    await seek(figure, 40 + round);
    await figure.root.locator('canvas').first().click({ position: { x: 80 + (round % 40), y: 120 } });
    await figure.control('play').click();
    await page.waitForTimeout(8000);
    if (Date.now() - start > (readings.length + 1) * 60_000) readings.push(await megabytes(page));
  }
  console.log(`memory after each minute, in MB of wasm + JavaScript: ${readings.join(', ')}`);
});
