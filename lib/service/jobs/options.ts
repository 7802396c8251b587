import { InputError, LimitError } from '../../document/errors.ts';
import { formatOfPath, LINE_FORMATS, READABLE, WRITABLE } from '../../formats/registry.ts';
import { anyLanguage, refuseRawText } from '../../languages/index.ts';
import { checkLvcMethod } from '../../lvc/method.ts';
import type { JobOptions, JobRecord } from './job-records.ts';

/** Both leave room for the result's name within a file name of 255 bytes and a key of 1,024. */
const MAX_NAME_BYTES = 230;
const MAX_KEY_BYTES = 700;

export const JOB_OUTPUTS: readonly string[] = WRITABLE.filter((format) => format !== 'view');

/** An annotated corpus comes back in its own format. */
export function withDefaults(name: string, given: Partial<JobOptions> = {}): JobOptions {
  const from = given.from ?? formatOfPath(name) ?? 'text';
  return { ...given, from, guessed: !given.from, to: given.to ?? (JOB_OUTPUTS.includes(from) ? from : 'conllu') };
}

export function checkJob({ lang, name, key, options }: JobRecord): void {
  const { from, to, encoding = 'utf-8', lvcMethod } = options;
  if (lang === '') throw new InputError(`${key} is in no language's folder. Put it under inbox/hu/ or inbox/en/.`);
  anyLanguage(lang);
  if (/^\.{0,2}$|[/\\\p{Cc}\p{Cs}]/u.test(name)) {
    throw new InputError("The name is empty, or holds a slash or a control character. Give the file's name alone.");
  }
  if (Buffer.byteLength(name) > MAX_NAME_BYTES || Buffer.byteLength(key) > MAX_KEY_BYTES) {
    throw new LimitError(`The name is over ${MAX_NAME_BYTES} bytes, or the path over ${MAX_KEY_BYTES}. Shorten it.`);
  }
  if (/\.(zip|tar|tgz|tar\.gz|bz2|xz|zst|7z|rar|pdf|docx?|odt|epub)$/i.test(name)) {
    throw new InputError(`${name}: a job cannot open archives or documents. Give one text file, plain or as .gz.`);
  }
  if (!READABLE.includes(from)) {
    const remedy = LINE_FORMATS.includes(from) ? 'Use "lexema tag" for it, or give' : 'Give';
    throw new InputError(`${name}: a job cannot read ${from}. ${remedy} "from" as one of: ${READABLE.join(', ')}.`);
  }
  if (!JOB_OUTPUTS.includes(to)) {
    throw new InputError(`A job cannot write "${to}". Give "to" as one of: ${JOB_OUTPUTS.join(', ')}.`);
  }
  if (from === 'text') refuseRawText(lang);
  if (lvcMethod !== undefined) checkLvcMethod(lvcMethod);
  try {
    new TextDecoder(encoding);
  } catch {
    throw new InputError(`Unknown encoding "${encoding}". Try utf-8, utf-16le, windows-1250 or iso-8859-2.`);
  }
}
