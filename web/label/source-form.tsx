import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ProblemError } from '../../lib/client/index.ts';
import { useApp } from '../app-context.ts';
import { Empty, ErrorNotice, Loading } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { useStored } from '../use-stored.ts';
import { MAX_FILE_MEGABYTES } from './decode.ts';
import { type Desk, isOpen, type Lemma } from './desk.ts';
import { FileField } from './file-field.tsx';
import { type Found, findLines, likelyKind, type SourceKind } from './find-lines.ts';
import { MESSAGES, type Messages } from './messages.ts';
import { useAction } from './use-action.ts';

const KINDS: readonly SourceKind[] = ['text', 'table'];
/** A longer file would make the text box slow. */
const PREVIEW_CHARACTERS = 20_000;

/** The server's remedies for these name options of the command, which are of no use here. */
function tableTrouble(error: unknown, t: Messages): unknown {
  if (!(error instanceof ProblemError)) return error;
  if (error.status === 413) return t.longTable;
  return error.message.includes('there is no header') ? t.noHeader : error;
}

interface Props {
  readonly lemma: Lemma;
  readonly desk: Desk;
  readonly onFound: (found: Found) => void;
}

export function SourceForm({ lemma, desk, onFound }: Props): JSX.Element {
  const { client, lang } = useApp();
  const t = useMessages(MESSAGES);
  const [typed, setTyped] = useStored(`label.text.${lang}`, '');
  const [file, setFile] = useState<{ name: string; text: string }>();
  const [chosenKind, setKind] = useState<SourceKind>();
  const [nothing, setNothing] = useState<Found>();
  const action = useAction();
  const text = file?.text ?? typed;
  const kind = chosenKind ?? likelyKind(text);
  const open = desk.lines.filter(isOpen).length;

  function submit(event: Event): void {
    event.preventDefault();
    setNothing(undefined);
    void action.run(async () => {
      if (text.length > MAX_FILE_MEGABYTES * 1e6) throw new Error(t.file.large);
      const found = await findLines(client, lemma, kind, text);
      if (found.rows.length > 0) onFound(found);
      else setNothing(found);
    });
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <label class="field">
        <span>{file ? t.fromFile(file.name) : t.paste}</span>
        <textarea
          class="text"
          rows={8}
          lang={lang}
          required
          spellcheck={false}
          readOnly={file !== undefined}
          placeholder={t.pasteHint(lemma.lemma)}
          value={file ? text.slice(0, PREVIEW_CHARACTERS) : text}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <FileField
        onText={(read, name) => {
          setFile({ name, text: read });
          setKind(/\.[ct]sv$/i.test(name) ? 'table' : undefined);
        }}
      />
      <fieldset class="stack tight" aria-label={t.kind}>
        {KINDS.map((name) => (
          <label key={name}>
            <input type="radio" name="kind" checked={name === kind} onChange={() => setKind(name)} /> {t.kinds[name]}{' '}
            <span class="hint">{t.kindHints[name]}</span>
          </label>
        ))}
      </fieldset>
      {action.error !== undefined && (
        <ErrorNotice error={kind === 'table' ? tableTrouble(action.error, t) : action.error} />
      )}
      {nothing && (
        <div role="status">
          <Empty title={nothing.occurrences > 0 ? t.allLabelled : t.notFound(lemma.lemma)}>
            {nothing.foreign > 0 ? t.foreign(nothing.foreign) : t.tryAnother}
          </Empty>
        </div>
      )}
      <div class="row">
        <button type="submit" class="button primary" aria-busy={action.busy}>
          {t.find}
        </button>
        {file && (
          <button
            type="button"
            class="button quiet"
            onClick={() => {
              setFile(undefined);
              setKind(undefined);
            }}
          >
            {t.closeFile}
          </button>
        )}
        {action.busy ? <Loading label={t.finding} /> : open > 0 && <span class="hint">{t.replaces(open)}</span>}
      </div>
    </form>
  );
}
