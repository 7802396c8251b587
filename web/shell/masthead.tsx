import type { JSX } from 'preact';
import { type App, type Lang, useApp } from '../app-context.ts';
import { useMessages } from '../i18n.ts';
import { MESSAGES } from './messages.ts';
import { ROUTES, type Route } from './routes.ts';

interface Props {
  readonly route: Route;
  readonly onLang: (lang: Lang) => void;
  readonly onLocale: (locale: App['locale']) => void;
  readonly onSignOut?: () => void;
}

export function Masthead({ route, onLang, onLocale, onSignOut }: Props): JSX.Element {
  const { lang, locale } = useApp();
  const t = useMessages(MESSAGES);
  return (
    <header class="masthead">
      <span class="brand">
        <img src="icon.svg" alt="" width="26" height="26" />
        Lexema
      </span>
      <nav aria-label={t.navigation}>
        {ROUTES.map(({ name }) => (
          <a key={name} href={`#/${name}`} aria-current={name === route.name ? 'page' : undefined}>
            {t.views[name]}
          </a>
        ))}
      </nav>
      <div class="masthead-settings">
        <label>
          <span>{t.textLanguage}</span>
          <select name="lang" value={lang} onChange={(event) => onLang(event.currentTarget.value as Lang)}>
            {Object.entries(t.langs).map(([code, name]) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          <span>{t.pageLanguage}</span>
          <select
            name="locale"
            value={locale}
            onChange={(event) => onLocale(event.currentTarget.value as App['locale'])}
          >
            <option value="en" lang="en">
              English
            </option>
            <option value="hu" lang="hu">
              Magyar
            </option>
          </select>
        </label>
        {onSignOut && (
          <button type="button" class="button small quiet" onClick={onSignOut}>
            {t.signOut}
          </button>
        )}
      </div>
    </header>
  );
}
