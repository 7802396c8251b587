import { Tokenizer } from 'htmlparser2';
import { errorAtLine, InputError } from '../../document/errors.ts';
import { cleanLabel, cleanLemma, posOfName, spaced } from './fields.ts';
import { readKey, realSensesFirst } from './senseval-key.ts';
import { cleanContext } from './senseval-text.ts';
import { type LocatedLine, type SourceFile, textOf } from './source.ts';

/** What an answer in key form starts with. */
export interface InstanceName {
  readonly item: string;
  readonly id: string;
}

export interface SensevalOptions {
  /** The answers, which replace those in the file. */
  readonly key?: SourceFile;
  readonly lemma?: string;
  readonly warn?: (message: string) => void;
}

interface Instance extends InstanceName {
  readonly line: number;
  readonly docsrc: string | undefined;
  readonly answers: string[];
  /** The text before the first head, in it and after it, as far as it has been read. */
  readonly parts: string[];
}

const DECLARED_ENCODING = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/;
const ignore = (): void => {};

/** Goes by tags alone and builds no tree, so that it needs neither one root nor closed elements. */
function parseInstances(text: string): Instance[] {
  const instances: Instance[] = [];
  let item = '';
  let inContext = false;
  let tag = '';
  let attribute = '';
  let attributes = new Map<string, string>();
  let line = 1;
  let counted = 0;
  const addText = (piece: string): void => {
    const parts = instances.at(-1)?.parts;
    if (inContext && parts) parts[parts.length - 1] += piece;
  };
  const addValue = (piece: string): void => void attributes.set(attribute, (attributes.get(attribute) ?? '') + piece);
  const open = (end: number): void => {
    const instance = instances.at(-1);
    if (tag === 'lexelt') item = attributes.get('item') ?? '';
    else if (tag === 'instance') {
      for (; counted < end; counted++) if (text[counted] === '\n') line++;
      const id = cleanLabel(attributes.get('id') ?? '');
      instances.push({ item, id, line, docsrc: attributes.get('docsrc'), answers: [], parts: [''] });
      inContext = false;
    } else if (tag === 'answer') instance?.answers.push(cleanLabel(attributes.get('senseid') ?? ''));
    else if (tag === 'context') inContext = true;
    else if (tag === 'head' && inContext && instance?.parts.length === 1) instance.parts.push('');
  };
  const tokenizer = new Tokenizer(
    { decodeEntities: true },
    {
      ontext: (start, end) => addText(text.slice(start, end)),
      ontextentity: (codePoint) => addText(String.fromCodePoint(codePoint)),
      oncdata: (start, end, closing) => addText(text.slice(start, end - closing)),
      onopentagname: (start, end) => {
        tag = text.slice(start, end).toLowerCase();
        attributes = new Map();
      },
      onattribname: (start, end) => {
        attribute = text.slice(start, end).toLowerCase();
      },
      onattribdata: (start, end) => addValue(text.slice(start, end)),
      onattribentity: (codePoint) => addValue(String.fromCodePoint(codePoint)),
      onopentagend: open,
      onselfclosingtag: open,
      onclosetag: (start, end) => {
        const name = text.slice(start, end).toLowerCase();
        const parts = instances.at(-1)?.parts;
        if (name === 'context' || name === 'instance') inContext = false;
        else if (name === 'head' && parts?.length === 2) parts.push('');
      },
      onattribend: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(text);
  tokenizer.end();
  return instances;
}

export async function readSenseval(
  source: SourceFile,
  options: SensevalOptions,
): Promise<{ lines: LocatedLine[]; instances: InstanceName[] }> {
  const { file, bytes } = source;
  const encoding = source.encoding ?? DECLARED_ENCODING.exec(bytes.toString('latin1', 0, 200))?.[1];
  const instances = parseInstances(await textOf({ ...source, encoding }));
  if (instances.length === 0)
    throw new InputError(`${file}: there is no <instance>. If it is not Senseval, name its format with --from.`);
  const key = options.key && (await readKey(options.key));
  const unanswered = key ? instances.filter(({ id }) => !key.has(id)) : [];
  if (unanswered.length > 0) {
    const cause = `${options.key?.file} has no answer for ${unanswered.length} of the instances of ${file}, such as "${unanswered[0].id}"`;
    if (unanswered.length === instances.length) throw new InputError(`${cause}. Give the file's own key with --key.`);
    options.warn?.(`${cause}. They have no label.`);
  }
  // A docsrc that every instance shares names the corpus, not a document.
  const namesDocuments = instances.some(({ docsrc }) => docsrc !== instances[0].docsrc);

  const lines = instances.map(({ item, id, line, docsrc, answers, parts }): LocatedLine => {
    const [left, keyword, right] = parts.map(cleanContext);
    if (right === undefined || keyword.trim() === '') {
      throw errorAtLine(file, line, `the instance "${id}" has no keyword. Put <head> and </head> round it.`);
    }
    const [, stem, letter] = /^(.+)[.-]([nvajr])$/i.exec(item) ?? [item, item, ''];
    const lemma = cleanLemma(stem || (options.lemma ?? ''));
    if (!lemma)
      throw errorAtLine(file, line, 'there is no lemma. Put the instance in <lexelt item="…">, or add --lemma.');
    const [sense, ...alsoRight] = realSensesFirst(key ? (key.get(id) ?? []) : answers);
    return {
      lemma,
      pos: posOfName(letter),
      sense,
      alsoRight: alsoRight.length > 0 ? alsoRight : undefined,
      ...spaced(left.trimStart(), keyword, right.trimEnd()),
      source: namesDocuments ? docsrc : undefined,
      location: `${file}:${line}`,
    };
  });
  return { lines, instances: instances.map(({ item, id }) => ({ item, id })) };
}
