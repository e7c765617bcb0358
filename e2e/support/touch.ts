import type { CDPSession, Page } from '@playwright/test';
import type { Point } from './article';

export const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const PORTRAIT = { width: 320, height: 568 };
export const LANDSCAPE = { width: 568, height: 320 };

export function shifted({ x, y }: Point, dx: number, dy: number): Point {
  return { x: x + dx, y: y + dy };
}

/** Touches that pass through the browser's own gesture handling, as a finger's do. Each call lists all fingers down. */
export class Fingers {
  private constructor(
    private readonly page: Page,
    readonly device: CDPSession,
  ) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  down(...points: Point[]): Promise<void> {
    return this.send('touchStart', points);
  }

  move(...points: Point[]): Promise<void> {
    return this.send('touchMove', points);
  }

  up(): Promise<void> {
    return this.send('touchEnd', []);
  }

  /** As when the system takes the touch for a gesture of its own. */
  cancel(): Promise<void> {
    return this.send('touchCancel', []);
  }

  /** Keeps the finger down, and returns where it is. */
  async pull(from: Point, dx: number, dy: number): Promise<Point> {
    await this.down(from);
    for (const part of [0.5, 0.75, 1]) await this.move(shifted(from, dx * part, dy * part));
    return shifted(from, dx, dy);
  }

  private async send(type: `touch${'Start' | 'Move' | 'End' | 'Cancel'}`, points: Point[]): Promise<void> {
    await this.device.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
    // Moves are handed to the page with its next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}
