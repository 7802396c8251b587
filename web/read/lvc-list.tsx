import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { percent, useMessages } from '../i18n.ts';
import { MESSAGES } from './messages.ts';
import { type Lvc, nameOfLvc, type Sentence } from './tagged.ts';

interface ListProps {
  readonly sentence: Sentence;
  readonly corrected?: readonly Lvc[];
  readonly onChange: (lvcs?: readonly Lvc[]) => void;
  readonly onAdd: () => void;
}

export function LvcList({ sentence, corrected, onChange, onAdd }: ListProps): JSX.Element {
  const { lang, locale, scopes } = useApp();
  const t = useMessages(MESSAGES);
  const addButton = useRef<HTMLButtonElement>(null);
  const lvcs: readonly Lvc[] = corrected ?? sentence.lvcs;
  const mayCorrect = scopes.includes('annotate');
  function change(next?: readonly Lvc[]): void {
    onChange(next);
    // The button that was pressed is about to go.
    addButton.current?.focus();
  }
  return (
    <section class="stack tight">
      <h3>{t.lvcs}</h3>
      {lvcs.length === 0 && <p class="hint">{t.noLvcs}</p>}
      {lvcs.map((lvc) => (
        <div class="row spread tight" key={lvc.tokens.join()}>
          <p>
            <span class="text word-lvc" lang={lang}>
              {nameOfLvc(lvc, sentence)}
            </span>{' '}
            <span class="hint">
              {t.categories[lvc.category]} ·{' '}
              {lvc.probability === undefined ? t.added : percent(lvc.probability, locale, 1)}
            </span>
          </p>
          {mayCorrect && (
            <button
              type="button"
              class="button small"
              aria-label={`${t.reject}: ${nameOfLvc(lvc, sentence)}`}
              onClick={() => change(lvcs.filter((other) => other !== lvc))}
            >
              {t.reject}
            </button>
          )}
        </div>
      ))}
      {mayCorrect && (
        <button type="button" class="button small" ref={addButton} onClick={onAdd}>
          {t.add}
        </button>
      )}
      {mayCorrect && corrected && (
        <p class="hint row spread tight">
          <span role="status">{t.learnt}</span>
          <button type="button" class="button small quiet" onClick={() => change()}>
            {t.undo}
          </button>
        </p>
      )}
    </section>
  );
}

interface NewProps {
  readonly sentence: Sentence;
  readonly picked: readonly number[];
  readonly onSave: (lvc: Lvc) => void;
  readonly onCancel: () => void;
}

export function NewLvc({ sentence, picked, onSave, onCancel }: NewProps): JSX.Element {
  const { lang } = useApp();
  const t = useMessages(MESSAGES);
  const [category, setCategory] = useState<Lvc['category']>('LVC.full');
  const lvc = { tokens: [...picked], category };
  return (
    <>
      <h2>{t.addTitle}</h2>
      <p class="muted">{t.addHelp}</p>
      <p role="status">
        <span class="text word-lvc" lang={lang}>
          {nameOfLvc(lvc, sentence) || '…'}
        </span>
      </p>
      <label class="field">
        <span>{t.category}</span>
        <select value={category} onChange={(event) => setCategory(event.currentTarget.value as Lvc['category'])}>
          {Object.entries(t.categories).map(([value, name]) => (
            <option key={value} value={value}>
              {name} ({value})
            </option>
          ))}
        </select>
      </label>
      <div class="row">
        <button type="button" class="button primary" disabled={picked.length < 2} onClick={() => onSave(lvc)}>
          {t.save}
        </button>
        <button type="button" class="button quiet" onClick={onCancel}>
          {t.cancel}
        </button>
      </div>
    </>
  );
}
