import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Input } from '../../lib/client/index.ts';
import { useApp } from '../app-context.ts';
import { ErrorNotice, Loading } from '../components/index.ts';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { MESSAGES } from './messages.ts';

const MAX_BYTES = 5 * 2 ** 30;
const FORMATS = { conllu: 'CoNLL-U', cupt: 'cupt', vertical: 'vertical', emtsv: 'emtsv' };

function Choice(props: { name: string; label: string; options: Record<string, string> }): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select name={props.name}>
        {Object.entries(props.options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The fields are named as the API's options, and an empty one is left to its default. */
function optionsOf(form: HTMLFormElement): Partial<Input<'createJob'>> {
  const { columns = '', ...chosen } = Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ''));
  return { ...chosen, columns: String(columns).match(/[^\s,;]+/g) ?? undefined };
}

const warnOnLeaving = (event: Event): void => event.preventDefault();

export function UploadForm({ onUploaded }: { onUploaded(id: string): void }): JSX.Element {
  const { client, lang } = useApp();
  const t = useMessages(MESSAGES);
  const { bytes } = useFigures();
  const [file, setFile] = useState<File>();
  const [{ isSending, error }, setState] = useState<{ isSending?: boolean; error?: unknown }>({});

  async function upload(form: HTMLFormElement): Promise<void> {
    if (!file || isSending) return;
    if (file.size === 0 || file.size > MAX_BYTES) return setState({ error: file.size ? t.tooLarge : t.emptyFile });
    setState({ isSending: true });
    addEventListener('beforeunload', warnOnLeaving);
    try {
      const { id } = await client.uploadCorpus(file, { ...optionsOf(form), lang, name: file.name });
      setState({});
      onUploaded(id);
    } catch (error) {
      setState({ error });
    } finally {
      removeEventListener('beforeunload', warnOnLeaving);
    }
  }

  const { usual, central, western } = t.encodings;
  const encodings = {
    '': `UTF-8 (${usual})`,
    'windows-1250': `Windows-1250 (${central})`,
    'iso-8859-2': `ISO-8859-2 (${central})`,
    'windows-1252': `Windows-1252 (${western})`,
    'utf-16le': 'UTF-16 LE',
    'utf-16be': 'UTF-16 BE',
  };
  return (
    <form
      class="card stack corpora-upload"
      onSubmit={(event) => {
        event.preventDefault();
        void upload(event.currentTarget);
      }}
    >
      <h2>{t.add}</h2>
      <label class="corpora-drop">
        <input type="file" required onChange={({ currentTarget }) => setFile(currentTarget.files?.[0])} />
        <b>{file?.name ?? t.choose}</b>
        <span class="hint">{file ? bytes(file.size) : t.accepted}</span>
      </label>
      <Choice name="from" label={t.format} options={{ '': t.byName, text: t.text, ...FORMATS }} />
      <Choice name="encoding" label={t.encoding} options={encodings} />
      <details>
        <summary>{t.more}</summary>
        <div class="stack">
          <Choice name="to" label={t.output} options={{ '': t.sameFormat, ...FORMATS, json: 'JSON' }} />
          <Choice name="lines" label={t.lines} options={t.lineModes} />
          <label class="field">
            <span>{t.columns}</span>
            <input name="columns" autocapitalize="off" spellcheck={false} />
            <span class="hint">{t.columnsHint}</span>
          </label>
        </div>
      </details>
      <button type="submit" class="button primary" aria-disabled={isSending}>
        {t.upload}
      </button>
      {isSending && <Loading label={t.uploading} />}
      {error !== undefined && <ErrorNotice error={error} />}
    </form>
  );
}
