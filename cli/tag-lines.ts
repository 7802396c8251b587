import { resolve } from 'node:path';
import { InputError } from '../lib/document/errors.ts';
import { writeKwic } from '../lib/formats/kwic-writer.ts';
import { formatOfPath, LINE_FORMATS } from '../lib/formats/registry.ts';
import { keyBeside, type SenseLineOptions } from '../lib/formats/sense-lines.ts';
import { predictionTable, type TaggedFile, writeAnswers } from '../lib/formats/senses/predictions.ts';
import type { Output } from '../lib/formats/writer.ts';
import { type LineOptions, tagLines } from '../lib/service/senses/tag-lines.ts';
import { formatOfInput, readLineInput } from './input.ts';
import { say } from './messages.ts';

interface LineFlags extends LineOptions, Pick<SenseLineOptions, 'from' | 'encoding' | 'lemma'> {
  readonly lang: string;
  readonly to?: string;
  readonly output?: string;
}

function checkFormats(path: string, from: string, to: string): void {
  if (!LINE_FORMATS.includes(from)) {
    throw new InputError(
      `${path}: ${to} output needs concordance lines, and this is read as ${from}. ` +
        'Add --from kwic if it is a table of lines, or draw lines from it with "lexema concordance".',
    );
  }
  if (to !== 'kwic' && to !== from)
    throw new InputError(`${path}: ${from} lines cannot be written as ${to}. Use --to ${from}.`);
}

/** `tag` for kwic and senseval, which hold one question a line. */
export async function* tagLineFiles(paths: readonly string[], flags: LineFlags): AsyncGenerator<Output> {
  const { output, evidence = false } = flags;
  const formats = paths.map((path) => formatOfInput(path, flags.from));
  const to =
    flags.to ?? formatOfPath(output ?? '') ?? formats.find((format) => LINE_FORMATS.includes(format)) ?? 'kwic';
  for (const [at, path] of paths.entries()) {
    checkFormats(path, formats[at], to);
    if (formats[at] === 'senseval' && output && resolve(output.replace(/\.gz$/, '')) === resolve(keyBeside(path))) {
      throw new InputError(`${output}: the right answers of ${path} are read from here. Give -o another name.`);
    }
  }
  if (evidence && to === 'senseval') say('senseval has no place for evidence. Use --to kwic.');

  const files: TaggedFile[] = [];
  for (const path of paths) {
    const file = await readLineInput(path, flags);
    files.push({ ...file, senses: await tagLines(flags.lang, file.lines, { ...flags, warn: say }) });
  }
  yield* to === 'senseval' ? writeAnswers(files) : writeKwic(predictionTable(files, evidence), output);
}
