import { InputError } from '../document/errors.ts';

const STARTS: readonly (readonly [name: string, format: string, start: RegExp])[] = [
  ['CoNLL-U', 'conllu', /^\ufeff?(?:#.*\r?\n)*?(?:# global\.columns =|1(?:-\d+)?(?:\t[^\t\n]+){9})/],
  ['emtsv', 'emtsv', /^\ufeff?(?:[\w-]+\t)*form\t(?:[\w-]+\t)*(?:wsafter|anas|lemma|xpostag|upostag)\s/],
  ['a vertical file', 'vertical', /^\ufeff?(?:<.*>\r?\n)*<(?:doc|text|p|s)(?: .*)?>\r?\n(?:[^\s<]+(?:\t.*)?\r?\n){2}/],
];
const LENGTH_SEEN = 1 << 14;

/** For input that is taken for raw text only because nothing names its format. */
export function refuseTokenisedText(start: string, file: string): void {
  const found = STARTS.find(([, , pattern]) => pattern.test(start.slice(0, LENGTH_SEEN)));
  if (!found) return;
  const [name, format] = found;
  throw new InputError(`${file}: this looks like ${name}. Add --from ${format}, or --from text if it is raw text.`);
}
