// Firefox and WebKit as the system has them. Playwright can drive only builds of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import type { Point } from './article';
import { blog } from './server';

export interface Engine {
  open(address: string): Promise<unknown>;
  /** Calls `act` in the page. */
  run<T>(act: (text: string) => T, text?: string): Promise<Awaited<T>>;
  /** Presses the mouse at the first point, and releases it at the last. */
  stroke(...points: Point[]): Promise<unknown>;
  close(): Promise<void>;
}

const WINDOW = { width: 1280, height: 900 };

export async function firefox(executablePath: string): Promise<Engine> {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: WINDOW, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address, { timeout: 60_000 }),
    run: (act, text = '') => page.evaluate(act, text),
    async stroke(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** `driver` is WebKitGTK's WebKitWebDriver, which needs a display. */
export async function webkit(driver: string): Promise<Engine> {
  // The driver cannot choose a free port by itself.
  const placeholder = await blog('');
  await placeholder.close();
  const { origin, port } = new URL(placeholder.url);
  const child = spawn(driver, [`--port=${port}`], { stdio: 'ignore' });
  await once(child, 'spawn');
  const call = async <T>(method: string, path: string, body?: object): Promise<T> => {
    const response = await fetch(origin + path, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 30_000 });
    const session = `/session/${(await call<{ sessionId: string }>('POST', '/session', { capabilities: {} })).sessionId}`;
    await call('POST', `${session}/window/rect`, WINDOW);
    return {
      open: (url) => call('POST', `${session}/url`, { url }),
      run: (act, text = '') =>
        call('POST', `${session}/execute/sync`, { script: `return (${String(act)})(arguments[0])`, args: [text] }),
      stroke(...points) {
        const [first, ...rest] = points.map(({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }));
        const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
        return call('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => call<void>('DELETE', session).finally(() => child.kill()),
    };
  } catch (error) {
    child.kill();
    throw error;
  }
}
