import type { JSX } from 'preact';
import { useApp } from '../app-context.ts';
import { useMessages } from '../i18n.ts';
import { MESSAGES, type Messages } from './messages.ts';

export interface SenseDraft {
  readonly id: string;
  readonly gloss: string;
  readonly lemma?: string;
  /** Set for a sense that is stored, whose name is therefore fixed. */
  readonly bundled?: boolean;
}

export const BLANK_SENSE: SenseDraft = { id: '', gloss: '' };

/** The drafts that are filled in. Throws if one has no name, or two share one: the server would merge those. */
export function filledSenses(drafts: readonly SenseDraft[], t: Messages): SenseDraft[] {
  const filled = drafts
    .map((draft) => ({ ...draft, id: draft.id.trim() }))
    .filter(({ id, gloss }) => id || gloss.trim());
  const names = filled.map(({ id }) => id.toLowerCase());
  if (names.includes('')) throw new Error(t.unnamedSense);
  const repeated = names.find((name, at) => names.indexOf(name) !== at);
  if (repeated) throw new Error(t.repeatedSense(repeated));
  if (filled.length === 0) throw new Error(t.noSenses);
  return filled;
}

interface Props {
  readonly drafts: readonly SenseDraft[];
  /** Those of a set such as bán/bánik, one of which each new sense belongs to. */
  readonly members: readonly string[];
  readonly onChange: (drafts: readonly SenseDraft[]) => void;
}

export function SenseFields({ drafts, members, onChange }: Props): JSX.Element {
  const { lang } = useApp();
  const t = useMessages(MESSAGES);
  const edit = (at: number, change: Partial<SenseDraft>): void =>
    onChange(drafts.with(at, { ...drafts[at], ...change }));
  return (
    <fieldset class="stack tight" aria-label={t.senses}>
      <div class="sense-field sense-field-head" aria-hidden="true">
        <span />
        <span>{t.senseName}</span>
        <span>{t.gloss}</span>
      </div>
      {drafts.map((draft, at) => (
        <div class="sense-field" key={at}>
          <span class="muted number">{at + 1}</span>
          <input
            aria-label={`${t.senseName} ${at + 1}`}
            placeholder={t.senseName}
            lang={lang}
            autocapitalize="none"
            maxLength={200}
            readOnly={draft.bundled !== undefined}
            value={draft.id}
            onInput={(event) => edit(at, { id: event.currentTarget.value })}
          />
          <input
            aria-label={`${t.gloss} ${at + 1}`}
            placeholder={t.glossHint}
            maxLength={1000}
            value={draft.gloss}
            onInput={(event) => edit(at, { gloss: event.currentTarget.value })}
          />
          {!draft.bundled && (
            <button
              type="button"
              class="button small quiet"
              aria-label={t.removeSense(at + 1)}
              title={t.removeSense(at + 1)}
              onClick={() => onChange(drafts.toSpliced(at, 1))}
            >
              ✕
            </button>
          )}
          {members.length > 1 && draft.bundled === undefined && (
            <select
              aria-label={`${t.member} ${at + 1}`}
              required={draft.id !== ''}
              value={draft.lemma ?? ''}
              onChange={(event) => edit(at, { lemma: event.currentTarget.value || undefined })}
            >
              <option value="">{t.member}…</option>
              {members.map((member) => (
                <option key={member}>{member}</option>
              ))}
            </select>
          )}
        </div>
      ))}
      <p>
        <button type="button" class="button small quiet" onClick={() => onChange([...drafts, BLANK_SENSE])}>
          + {t.addSense}
        </button>
      </p>
    </fieldset>
  );
}
