import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../i18n.ts';
import { MESSAGES } from './messages.ts';

export function KeyForm(props: { readonly refused: boolean; readonly onKey: (key: string) => void }): JSX.Element {
  const t = useMessages(MESSAGES);
  const [key, setKey] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    props.onKey(key.trim());
  }
  return (
    <form class="card stack key-form" onSubmit={submit}>
      <h1>{t.keyTitle}</h1>
      <p class="muted">{t.keyHelp}</p>
      {props.refused && (
        <p class="notice error" role="alert">
          {t.keyRefused}
        </p>
      )}
      <label class="field">
        <span>{t.key}</span>
        <input
          type="password"
          autocomplete="current-password"
          required
          value={key}
          onInput={(event) => setKey(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary">
        {t.open}
      </button>
    </form>
  );
}
