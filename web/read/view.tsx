import './read.css';
import './panel.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ProblemError } from '../../lib/client/index.ts';
import { type Lang, useApp } from '../app-context.ts';
import { Empty, ErrorNotice, Loading } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { useAsync } from '../use-async.ts';
import { useStored } from '../use-stored.ts';
import { MESSAGES } from './messages.ts';
import { Reader } from './reader.tsx';
import { read } from './tagging.ts';

const EXAMPLES: Record<Lang, string> = {
  hu: 'Az egyetem orvosi kara hétfőn döntést hozott az új laborról. A dékán szerint a kutatók gondosan bánnak a drága műszerekkel. A kapus eltörte a bal karját, ezért nem vesz ma részt az edzésen. A műtétet még este hajtották végre. Az orvos hasznos tanácsot is adott neki. A vendégek az étteremben várnak.',
  en: 'The committee made a difficult decision on Monday. The bank had raised its interest rate again. Afterwards Dr. Reed took a long walk by the river.',
};

export function ReadView(): JSX.Element {
  const { client, lang } = useApp();
  const t = useMessages(MESSAGES);
  const [draft, setDraft] = useStored(`read.draft.${lang}`, '');
  const [text, setText] = useStored(`read.text.${lang}`, '');
  const [editing, setEditing] = useState(text !== draft);
  const field = useRef<HTMLTextAreaElement>(null);
  const { value, error, loading, reload } = useAsync(
    async (signal) => (text ? read(client.withSignal(signal), lang, text) : undefined),
    [text],
  );

  function submit(given: string): void {
    if (given === '') return;
    setDraft(given);
    setText(given);
    setEditing(false);
    if (given === text) reload();
  }

  function edit(): void {
    setEditing(true);
    requestAnimationFrame(() => field.current?.focus());
  }

  const reading = loading || value?.text !== text ? undefined : value;
  const hasWords = reading !== undefined && reading.sentences.length > 0;
  const formShown = editing || !hasWords;
  return (
    <div class="stack">
      <div class="row spread">
        <h1>{t.title}</h1>
        {!formShown && (
          <button type="button" class="button" onClick={edit}>
            {t.change}
          </button>
        )}
      </div>
      {formShown && (
        <div class="card stack tight">
          <label class="field">
            <span>{t.text[lang]}</span>
            <textarea
              ref={field}
              class="text"
              lang={lang}
              rows={5}
              spellcheck={false}
              value={draft}
              onInput={(event) => setDraft(event.currentTarget.value)}
              onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(draft)}
            />
          </label>
          <div class="row">
            <button type="button" class="button primary" disabled={draft === ''} onClick={() => submit(draft)}>
              {t.read}
            </button>
            {draft === '' && (
              <button type="button" class="button quiet" onClick={() => submit(EXAMPLES[lang])}>
                {t.example}
              </button>
            )}
          </div>
        </div>
      )}
      {!text && <Empty title={t.emptyTitle}>{t.emptyHelp}</Empty>}
      {text && loading && <Loading label={t.reading} />}
      {error !== undefined && <ErrorNotice error={error} retry={reload} />}
      {error instanceof ProblemError && error.status === 413 && <a href="#/corpora">{t.tooLong}</a>}
      {reading && (hasWords ? <Reader reading={reading} /> : <Empty title={t.noWords} />)}
    </div>
  );
}
