import './label.css';
import './board.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { ErrorNotice, LemmaPicker, Loading } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { useAsync } from '../use-async.ts';
import { useStored } from '../use-stored.ts';
import { NewLemma } from './lemma-forms.tsx';
import { MESSAGES } from './messages.ts';
import { Workspace } from './workspace.tsx';

function ChooseLemma({ onChoose }: { readonly onChoose: (id: string) => void }): JSX.Element {
  const t = useMessages(MESSAGES);
  const [suggested, setSuggested] = useState('');
  return (
    <div class="stack">
      <div class="stack tight">
        <h1>{t.title}</h1>
        <p class="muted">{t.intro}</p>
      </div>
      <div class="columns">
        <section class="card stack">
          <h2>{t.choose}</h2>
          <LemmaPicker onPick={({ id }) => onChoose(id)} onCreate={setSuggested} />
        </section>
        <NewLemma suggested={suggested} onCreated={onChoose} />
      </div>
    </div>
  );
}

function ChosenLemma({ id, onLeave }: { readonly id: string; readonly onLeave: () => void }): JSX.Element {
  const { client } = useApp();
  const t = useMessages(MESSAGES);
  const lemma = useAsync(() => client.getLemma(id), [id]);
  if (lemma.value) return <Workspace initial={lemma.value} onLeave={onLeave} />;
  if (lemma.loading) return <Loading />;
  return (
    <div class="stack">
      <ErrorNotice error={lemma.error} retry={lemma.reload} />
      <p>
        <button type="button" class="button" onClick={onLeave}>
          {t.another}
        </button>
      </p>
    </div>
  );
}

export function LabelView(): JSX.Element {
  const { lang } = useApp();
  const [id, setId] = useStored(`label.lemma.${lang}`, '', localStorage);
  return id ? <ChosenLemma key={id} id={id} onLeave={() => setId('')} /> : <ChooseLemma onChoose={setId} />;
}
