import type { JSX } from 'preact';
import { useApp } from '../app-context.ts';
import { ErrorNotice } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { decide, isOpen, type Lemma, reranked, senseNamed } from './desk.ts';
import { predictAgain } from './find-lines.ts';
import { MESSAGES } from './messages.ts';
import { useAction } from './use-action.ts';
import type { DeskHandle } from './use-desk.ts';

export interface BoardProps {
  readonly lemma: Lemma;
  readonly handle: DeskHandle;
  readonly onMore: () => void;
}

/** How far the work has come, and what can be done with all the lines at once. */
export function BoardStatus({ lemma, handle, onMore }: BoardProps): JSX.Element {
  const { client } = useApp();
  const t = useMessages(MESSAGES);
  const action = useAction();
  const { lines, model } = handle.desk;
  const open = lines.filter(isOpen);
  const labelled = lines.filter(({ label }) => label).length;
  const brought = new Map(
    lines.flatMap((line, at): [number, string][] => {
      const sense = isOpen(line) && senseNamed(lemma, line.sense);
      return sense ? [[at, sense]] : [];
    }),
  );
  const unknown = new Set(open.flatMap(({ sense }) => (sense && !senseNamed(lemma, sense) ? [sense] : [])));

  async function rerank(): Promise<void> {
    const fresh = await predictAgain(client, lemma, open);
    handle.arrange((desk) => ({ ...reranked(desk, fresh), model: lemma.model?.version }));
  }
  return (
    <div class="stack tight">
      <div class="row board-progress">
        <span role="status">{t.progress(labelled, lines.length, lines.length - labelled - open.length)}</span>
        <progress value={lines.length - open.length} max={lines.length} aria-hidden="true" />
        {open.length > 0 && lemma.model && lemma.model.version !== model ? (
          <button type="button" class="button small quiet" onClick={() => action.run(rerank)}>
            {action.busy ? t.finding : t.rerank}
          </button>
        ) : (
          <span class="hint">{model ? t.doubtFirst : t.noSuggestions}</span>
        )}
      </div>
      {action.error !== undefined && <ErrorNotice error={action.error} />}
      {brought.size > 0 && (
        <div class="notice">
          <p>{t.brought(brought.size)}</p>
          <button type="button" class="button small" onClick={() => handle.label((desk) => decide(desk, brought))}>
            {t.keepBrought}
          </button>
        </div>
      )}
      {unknown.size > 0 && <p class="notice warning">{t.unknownSenses([...unknown].slice(0, 10).join(', '))}</p>}
      {open.length === 0 && (
        <div class="notice" role="status">
          <p>{t.done}</p>
          <button type="button" class="button small" onClick={onMore}>
            {t.more}
          </button>
          <a class="button small" href="#/train">
            {t.seeTraining}
          </a>
        </div>
      )}
    </div>
  );
}
