import { Figure, test } from '../support/article';
import { percentile } from './support';

test('crowd', async ({ page }) => {
  const figure = await Figure.open(page, 'open-ground');
  // This starts the clock with nothing computed.
  await page.locator('[data-set*="spacing=1.5"]').click();
  const { gaps, played } = await figure.control('time').evaluate(async (slider: HTMLInputElement) => {
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    const gaps: number[] = [];
    let last = await frame();
    const from = slider.valueAsNumber;
    while (slider.valueAsNumber < Number(slider.max) - 0.01) {
      const now = await frame();
      gaps.push(now - last);
      last = now;
    }
    return { gaps, played: slider.valueAsNumber - from };
  });
  const seconds = gaps.reduce((sum, gap) => sum + gap) / 1000;
  console.log(
    `crowd of ${await figure.control('count').inputValue()}: ${(gaps.length / seconds).toFixed(0)} frames a second, ` +
      `95% of them within ${percentile(gaps, 0.95).toFixed(0)} ms, at ${(played / seconds).toFixed(2)} of real time`,
  );
});
