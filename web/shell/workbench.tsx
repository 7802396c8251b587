import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { ProblemError } from '../../lib/client/index.ts';
import { type App, AppContext, type Lang, useApp } from '../app-context.ts';
import { Empty, ErrorNotice, Loading } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { useStored } from '../use-stored.ts';
import { KeyForm } from './key-form.tsx';
import { Masthead } from './masthead.tsx';
import { MESSAGES } from './messages.ts';
import { OutboxNotice } from './outbox-notice.tsx';
import { type Route, useRoute } from './routes.ts';
import { type Session, useSession } from './use-session.ts';

function Content({ session, route }: { readonly session: Session; readonly route: Route }): JSX.Element {
  const { scopes } = useApp();
  const t = useMessages(MESSAGES);
  const [crash, recover] = useErrorBoundary((error) => console.error(error));
  const { caller, locked } = session;
  if (locked) return <KeyForm refused={locked === 'refused'} onKey={session.setKey} />;
  // With the form gone, a 401 is that of the key before the one now being tried.
  if (caller.loading || (caller.error instanceof ProblemError && caller.error.status === 401)) return <Loading />;
  if (caller.error) return <ErrorNotice error={caller.error} retry={caller.reload} />;
  if (crash) return <ErrorNotice error={String(crash)} retry={recover} />;
  if (!scopes.includes(route.scope)) return <Empty title={t.lowScope}>{t.lowScopeHelp}</Empty>;
  return <route.View />;
}

export function Workbench(): JSX.Element {
  const preferred = navigator.language.startsWith('hu') ? 'hu' : 'en';
  const [locale, setLocale] = useStored<App['locale']>('locale', preferred, localStorage);
  const [lang, setLang] = useStored<Lang>('lang', 'hu', localStorage);
  const route = useRoute();
  const session = useSession();
  const caller = session.locked ? undefined : session.caller.value;
  useEffect(() => {
    document.documentElement.lang = locale;
    document.title = `${MESSAGES[locale].views[route.name]} · Lexema`;
  }, [locale, route]);
  const signOut = caller && caller.kind !== 'local' ? () => session.setKey('') : undefined;
  return (
    <AppContext.Provider value={{ client: session.client, lang, locale, scopes: caller?.scopes ?? [] }}>
      <Masthead route={route} onLang={setLang} onLocale={setLocale} onSignOut={signOut} />
      <main class="stack">
        <OutboxNotice />
        <Content key={`${route.name} ${lang}`} session={session} route={route} />
      </main>
    </AppContext.Provider>
  );
}
