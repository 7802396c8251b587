import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../i18n.ts';
import { accentedSample, declaredEncoding, decode, MAX_FILE_MEGABYTES, OTHER_ENCODINGS } from './decode.ts';
import { MESSAGES } from './messages.ts';

interface Reading {
  readonly encoding: string;
  readonly text: string;
  readonly sample: string;
}

/** Gives a file's text only once its encoding is certain, or the user has chosen one by how it reads. */
export function FileField({ onText }: { readonly onText: (text: string, name: string) => void }): JSX.Element {
  const t = useMessages(MESSAGES);
  const [trouble, setTrouble] = useState<{ name: string; why: keyof typeof t.file; readings?: Reading[] }>();

  async function open(file: File): Promise<void> {
    const { name } = file;
    if (file.size > MAX_FILE_MEGABYTES * 1e6) return setTrouble({ name, why: 'large' });
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return setTrouble({ name, why: 'unreadable' });
    const bytes = new Uint8Array(buffer);
    const text = decode(bytes, declaredEncoding(bytes));
    if (
      /\.(xlsx?|ods|docx?|odt|rtf|pdf)$/i.test(name) ||
      (text === undefined ? bytes.includes(0) : text.includes('\0'))
    ) {
      return setTrouble({ name, why: 'binary' });
    }
    if (text?.trim() === '') return setTrouble({ name, why: 'empty' });
    if (text !== undefined) return accept(text, name);
    const readings = OTHER_ENCODINGS.map((encoding) => {
      const read = decode(bytes, encoding) ?? '';
      return { encoding, text: read, sample: accentedSample(read) };
    });
    const distinct = readings.filter((reading) => readings.find((other) => other.text === reading.text) === reading);
    setTrouble({ name, why: 'encoding', readings: distinct });
  }

  function accept(text: string, name: string): void {
    setTrouble(undefined);
    onText(text, name);
  }

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void open(file);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  }

  return (
    <div class="stack tight">
      <div class="row">
        <label class="button file-button">
          {t.openFile}
          <input type="file" class="visually-hidden" onChange={(event) => choose(event.currentTarget)} />
        </label>
        <span class="hint">{t.fileHint(MAX_FILE_MEGABYTES)}</span>
      </div>
      {trouble && (
        <p class="notice warning" role="alert">
          <span>
            <strong>{trouble.name}</strong>: {t.file[trouble.why]}
          </span>
        </p>
      )}
      {trouble?.readings?.map(({ encoding, text, sample }) => (
        <button type="button" class="button reading" key={encoding} onClick={() => accept(text, trouble.name)}>
          <span class="text">{sample}</span> <span class="badge">{encoding}</span>
        </button>
      ))}
    </div>
  );
}
