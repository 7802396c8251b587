import type { ComponentChildren, JSX } from 'preact';
import { ProblemError } from '../../lib/client/index.ts';
import { useMessages } from '../i18n.ts';

const MESSAGES = {
  en: {
    loading: 'Loading…',
    failed: 'That did not work.',
    unreachable: 'The server cannot be reached. Check the connection, and that Lexema is running.',
    retry: 'Try again',
  },
  hu: {
    loading: 'Betöltés…',
    failed: 'Ez nem sikerült.',
    unreachable: 'A kiszolgáló nem érhető el. Ellenőrizze a kapcsolatot, és hogy fut-e a Lexema.',
    retry: 'Újra',
  },
};

export function Loading({ label }: { readonly label?: string }): JSX.Element {
  const t = useMessages(MESSAGES);
  return (
    <p class="loading" role="status">
      {label ?? t.loading}
    </p>
  );
}

export function Empty(props: { readonly title: string; readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <p class="empty-title">{props.title}</p>
      {props.children}
    </div>
  );
}

export function ErrorNotice({ error, retry }: { readonly error: unknown; readonly retry?: () => void }): JSX.Element {
  const t = useMessages(MESSAGES);
  const told = error instanceof Error ? error.message : String(error);
  return (
    <div class="notice error" role="alert">
      <p>
        <strong>{t.failed}</strong> {/* A failed fetch is a TypeError, in each browser's own words. */}
        <span lang={error instanceof ProblemError ? 'en' : undefined}>
          {error instanceof TypeError ? t.unreachable : told}
        </span>
      </p>
      {retry && (
        <button type="button" class="button small" onClick={retry}>
          {t.retry}
        </button>
      )}
    </div>
  );
}
