import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { useMessages } from '../i18n.ts';
import { useOutbox } from '../outbox.ts';
import { Board } from './board.tsx';
import type { Lemma } from './desk.ts';
import type { Found } from './find-lines.ts';
import { Labelled } from './labelled.tsx';
import { EditSenses } from './lemma-forms.tsx';
import { MESSAGES } from './messages.ts';
import { inKeyOrder } from './shelf.ts';
import { SourceForm } from './source-form.tsx';
import { useDesk } from './use-desk.ts';

const POLL_MILLISECONDS = 4000;
const PANELS = ['lines', 'source', 'labelled', 'senses'] as const;

function SavingState(): JSX.Element {
  const t = useMessages(MESSAGES);
  const { pending, refused, stalled } = useOutbox();
  const unsaved = [...pending, ...refused].reduce((sum, { body }) => sum + (body.senses?.length ?? 1), 0);
  if (unsaved === 0) return <span class="badge good saving-state">✓ {t.saved}</span>;
  if (!stalled && refused.length === 0) return <span class="badge saving-state">{t.saving}</span>;
  return <span class="badge warning saving-state">! {t.unsaved(unsaved)}</span>;
}

export function Workspace(props: { readonly initial: Lemma; readonly onLeave: () => void }): JSX.Element {
  const { client, lang } = useApp();
  const t = useMessages(MESSAGES);
  const [stored, setStored] = useState(props.initial);
  const lemma = useMemo(() => ({ ...stored, senses: inKeyOrder(stored.id, stored.senses) }), [stored]);
  const handle = useDesk(lemma);
  const [chosen, setPanel] = useState<(typeof PANELS)[number]>('lines');
  const [found, setFound] = useState<Found>();
  const inHand = handle.desk.lines.length > 0;
  const panel = chosen === 'lines' && !inHand ? 'source' : chosen;

  // Runs train in the background. A look that fails loses nothing: the next one follows.
  useEffect(() => {
    const look = async (): Promise<void> => {
      const fresh = document.hidden ? undefined : await client.getLemma(lemma.id).catch(() => undefined);
      if (fresh)
        setStored((old) => (old.model?.version === fresh.model?.version ? old : { ...old, model: fresh.model }));
    };
    const timer = setInterval(look, POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, [client]);

  const { model } = lemma;
  return (
    <div class="stack">
      <div class="row spread">
        <div class="row lemma-head">
          <h1 lang={lang}>{lemma.lemma}</h1>
          <i class="text muted">{lemma.pos.map((tag) => t.pos[tag] ?? tag).join(', ')}</i>
          <span class="hint">{!model ? t.noModel : model.lines === 0 ? t.bundledModel : t.learnt(model.lines)}</span>
        </div>
        <div class="row">
          <SavingState />
          <button type="button" class="button small" onClick={props.onLeave}>
            {t.another}
          </button>
        </div>
      </div>
      <div class="label-panels">
        {PANELS.filter((name) => inHand || name !== 'lines').map((name) => (
          <button type="button" key={name} aria-pressed={name === panel} onClick={() => setPanel(name)}>
            {t.panels[name]}
          </button>
        ))}
      </div>
      {handle.full && (
        <p class="notice error" role="alert">
          {t.storageFull}
        </p>
      )}
      {panel === 'lines' && found && (found.foreign > 0 || found.partial) && (
        <p class="notice">
          {found.partial && t.partial(found.rows.length, found.occurrences)}{' '}
          {found.foreign > 0 && t.foreign(found.foreign)}
        </p>
      )}
      {panel === 'lines' && <Board lemma={lemma} handle={handle} onMore={() => setPanel('source')} />}
      {/* Kept mounted, so that the same text can give more lines. */}
      <div hidden={panel !== 'source'}>
        <SourceForm
          lemma={lemma}
          desk={handle.desk}
          onFound={(next) => {
            handle.arrange(() => ({ lines: next.rows, cursor: 0, history: [], model: model?.version }));
            setFound(next);
            setPanel('lines');
          }}
        />
      </div>
      {panel === 'labelled' && <Labelled lemma={lemma} correct={handle.correct} />}
      {panel === 'senses' && (
        <EditSenses
          lemma={lemma}
          onSaved={(saved) => {
            setStored(saved);
            setPanel('lines');
          }}
        />
      )}
    </div>
  );
}
