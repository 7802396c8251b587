import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Input, ProblemError } from '../../lib/client/index.ts';
import { useApp } from '../app-context.ts';
import { ErrorNotice } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import type { Lemma } from './desk.ts';
import { MESSAGES } from './messages.ts';
import { BLANK_SENSE, filledSenses, type SenseDraft, SenseFields } from './sense-fields.tsx';
import { inKeyOrder } from './shelf.ts';
import { useAction } from './use-action.ts';

type Pos = Input<'createLemma'>['pos'];

const membersOf = (lemma: string): string[] => lemma.split('/').flatMap((member) => member.trim() || []);

export function NewLemma(props: { readonly suggested: string; readonly onCreated: (id: string) => void }): JSX.Element {
  const { client, lang } = useApp();
  const t = useMessages(MESSAGES);
  const [lemma, setLemma] = useState('');
  const [pos, setPos] = useState<Pos>('NOUN');
  const [drafts, setDrafts] = useState<readonly SenseDraft[]>([BLANK_SENSE, BLANK_SENSE]);
  const field = useRef<HTMLInputElement>(null);
  const action = useAction();
  useEffect(() => {
    if (!props.suggested) return;
    setLemma(props.suggested);
    field.current?.focus();
  }, [props.suggested]);

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(async () => {
      const senses = filledSenses(drafts, t);
      const { id } = await client.createLemma({ lang, lemma, pos, senses });
      inKeyOrder(id, senses);
      props.onCreated(id);
    });
  }
  const exists = action.error instanceof ProblemError && action.error.status === 409;
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t.create}</h2>
      <div class="lemma-fields">
        <label class="field">
          <span>{t.lemma}</span>
          <input
            ref={field}
            lang={lang}
            autocapitalize="none"
            required
            maxLength={200}
            value={lemma}
            onInput={(event) => setLemma(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          <span>{t.partOfSpeech}</span>
          <select value={pos} onChange={(event) => setPos(event.currentTarget.value as Pos)}>
            {Object.entries(t.pos).map(([tag, name]) => (
              <option key={tag} value={tag}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </div>
      <SenseFields drafts={drafts} members={membersOf(lemma)} onChange={setDrafts} />
      {action.error !== undefined && <ErrorNotice error={exists ? t.exists : action.error} />}
      <p>
        <button type="submit" class="button primary" aria-busy={action.busy}>
          {action.busy ? t.saving : t.createButton}
        </button>
      </p>
    </form>
  );
}

export function EditSenses(props: { readonly lemma: Lemma; readonly onSaved: (lemma: Lemma) => void }): JSX.Element {
  const { client } = useApp();
  const t = useMessages(MESSAGES);
  const [stored] = useState(props.lemma.senses);
  const [drafts, setDrafts] = useState<readonly SenseDraft[]>(stored);
  const action = useAction();
  const removeSenses = stored.map(({ id }) => id).filter((id) => !drafts.some((draft) => draft.id.trim() === id));

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(async () => {
      const senses = filledSenses(drafts, t)
        .filter(({ id, gloss }) => !stored.some((old) => old.id === id && old.gloss === gloss))
        .map(({ id, gloss, lemma }) => ({ id, gloss, lemma }));
      const changed = senses.length + removeSenses.length > 0;
      props.onSaved(changed ? await client.editLemma(props.lemma.id, { senses, removeSenses }) : props.lemma);
    });
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t.senses}</h2>
      <SenseFields drafts={drafts} members={membersOf(props.lemma.lemma)} onChange={setDrafts} />
      {removeSenses.length > 0 && <p class="notice warning">{t.removing(removeSenses.join(', '))}</p>}
      {action.error !== undefined && <ErrorNotice error={action.error} />}
      <div class="row">
        <button type="submit" class="button primary" aria-busy={action.busy}>
          {action.busy ? t.saving : t.saveSenses}
        </button>
        <button type="button" class="button quiet" onClick={() => props.onSaved(props.lemma)}>
          {t.cancel}
        </button>
      </div>
    </form>
  );
}
