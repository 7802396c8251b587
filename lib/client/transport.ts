import { errorOf } from './errors.ts';

const DEFAULT_RETRIES = 4;
const FIRST_DELAY_MILLISECONDS = 250;
const MAX_DELAY_MILLISECONDS = 30_000;

export interface ClientOptions {
  /** Where the service is, with or without `/v1`. */
  readonly url: string | URL;
  /** A key or a JWT. A function is asked before each request, so that it can renew a token. */
  readonly key?: string | (() => string | undefined | Promise<string | undefined>);
  /** How often a call is repeated after a 429 or 503; 4 by default. */
  readonly retries?: number;
  /** Ends every call and wait of this client. */
  readonly signal?: AbortSignal;
  readonly fetch?: (url: string, init: RequestInit) => Response | Promise<Response>;
}

export interface Call {
  readonly method: string;
  /** With its query. */
  readonly path: string;
  readonly body?: object;
  readonly repeatable: boolean;
}

export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener('abort', abort, { once: true });
  });
}

/** Random, so that clients that were refused together do not return together. */
function delayAfter({ headers }: Response, attempt: number): number {
  const asked = Number(headers.get('retry-after')) * 1000 || 0;
  return asked + Math.min(FIRST_DELAY_MILLISECONDS * 2 ** attempt, 8000) * (0.5 + Math.random() / 2);
}

async function sendOnce(options: ClientOptions, { method, path, body }: Call): Promise<Response> {
  const { url, key, signal, fetch: send = fetch } = options;
  const credential = (typeof key === 'function' ? await key() : key)?.trim();
  const headers: Record<string, string> = {};
  if (credential) headers.authorization = `Bearer ${credential}`;
  if (body) headers['content-type'] = 'application/json';
  const root = String(url).replace(/(\/v1)?\/?$/, '');
  return send(root + path, { method, headers, body: body && JSON.stringify(body), signal });
}

export async function perform(options: ClientOptions, call: Call): Promise<unknown> {
  const retries = call.repeatable ? (options.retries ?? DEFAULT_RETRIES) : 0;
  for (let attempt = 0; ; attempt++) {
    const response = await sendOnce(options, call);
    if (response.ok) return response.status === 204 ? undefined : response.json();
    const error = await errorOf(response);
    const delay = delayAfter(response, attempt);
    if (attempt >= retries || ![429, 503].includes(response.status) || delay > MAX_DELAY_MILLISECONDS) throw error;
    await pause(delay, options.signal);
  }
}
