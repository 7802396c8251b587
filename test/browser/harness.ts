import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { type Client, createClient } from '../../lib/client/index.ts';
import { buildWorkbench } from '../../scripts/web.ts';

const COMMAND = fileURLToPath(new URL('../../cli/main.ts', import.meta.url));
const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

export const PHONE = { width: 375, height: 740 };

export interface OpenOptions extends BrowserContextOptions {
  /** Of the text; Hungarian by default. `locale` is that of the page, English by default. */
  lang?: 'hu' | 'en';
  /** The test makes requests fail, which Chromium logs as errors. */
  failingRequests?: boolean;
  /** Another server of the test's own. */
  url?: string;
}

export interface Workbench {
  url: string;
  client: Client;
  /** A page in a fresh profile. Its test fails on a console error, a CSP violation or a request to another host. */
  open(view: string, options?: OpenOptions): Promise<Page>;
}

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

async function addressOf(log: NodeJS.ReadableStream): Promise<string> {
  const lines = [];
  for await (const line of createInterface(log)) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (url) return url;
    lines.push(line);
  }
  throw new Error(`lexema serve did not start:\n${lines.join('\n')}`);
}

async function openPage(browser: Browser, url: string, view: string, options: OpenOptions): Promise<Page> {
  const { lang, failingRequests, url: _, ...given } = options;
  const context = await browser.newContext({ locale: 'en-GB', viewport: { width: 1280, height: 800 }, ...given });
  context.setDefaultTimeout(15_000);
  const faults: string[] = [];
  // Chromium reports a CSP violation as a console error.
  context.on('console', (message) => {
    const expected = failingRequests && message.text().startsWith('Failed to load resource');
    if (message.type() === 'error' && !expected) faults.push(message.text());
  });
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  await context.route(
    (address) => address.origin !== url,
    (route) => {
      faults.push(`A request to ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(`${url}/#/${view}`);
  if (lang) await page.locator('select[name=lang]').selectOption(lang);
  return page;
}

/** Call it at the top of a test file: builds the page, and starts Chromium and `lexema serve` on a scratch store. */
export function useWorkbench(): Workbench {
  const store = mkdtempSync(join(tmpdir(), 'lexema-browser-'));
  const stops: (() => Promise<unknown>)[] = [];
  const workbench = {} as Workbench;
  beforeAll(async () => {
    const args = ['--import', 'tsx', COMMAND, 'serve', '--port', '0', '--store', store];
    const server = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    const exited = once(server, 'exit');
    stops.push(async () => server.kill() && exited);
    await buildWorkbench();
    const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
    stops.unshift(() => browser.close());
    workbench.url = await addressOf(server.stderr);
    server.stderr.pipe(process.stderr);
    workbench.client = createClient({ url: workbench.url });
    workbench.open = (view, options = {}) => openPage(browser, options.url ?? workbench.url, view, options);
  });
  afterAll(async () => {
    for (const stop of stops) await stop();
    rmSync(store, { recursive: true, force: true });
  });
  return workbench;
}

export function overflowsSideways(page: Page): Promise<boolean> {
  return page.evaluate('document.documentElement.scrollWidth > document.documentElement.clientWidth');
}
