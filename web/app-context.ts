import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Answer, Client, Input } from '../lib/client/index.ts';

export type Lang = Input<'tag'>['lang'];
export type Scope = Answer<'me'>['scopes'][number];

export interface App {
  readonly client: Client;
  /** Of the text. A view is mounted afresh when it changes. */
  readonly lang: Lang;
  /** Of the page. */
  readonly locale: 'en' | 'hu';
  /** All that the caller may do. */
  readonly scopes: readonly Scope[];
}

export const AppContext: Context<App> = createContext<App>(undefined as never);

export function useApp(): App {
  return useContext(AppContext);
}
