import { type App, useApp } from './app-context.ts';

/** Picks the page's language. The Hungarian messages must match the English ones; a message may be a function. */
export function useMessages<Messages>(messages: { readonly en: Messages; readonly hu: NoInfer<Messages> }): Messages {
  return messages[useApp().locale];
}

export function percent(share: number, locale: App['locale'], digits: number = 0): string {
  return share.toLocaleString(locale, { style: 'percent', minimumFractionDigits: digits });
}
