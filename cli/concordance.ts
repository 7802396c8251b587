import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import { inert } from '../lib/formats/inert.ts';
import type { Output } from '../lib/formats/writer.ts';
import { LINE_MODES, type LineMode } from '../lib/grammar/tokeniser/segment.ts';
import { languageOf } from '../lib/languages/index.ts';
import type { ConcordanceOptions, CorpusPart } from '../lib/service/senses/concordance.ts';
import { counted } from '../lib/service/wording.ts';
import { checkInput, readInput, STANDARD_INPUT } from './input.ts';
import { say } from './messages.ts';
import { choiceOption, columnsOption, encodingOption, examples, langOption, wholeNumber } from './options.ts';
import { refuseToOverwrite, writeOutput } from './output.ts';
import { posOption } from './pos-option.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

interface ConcordanceFlags extends StoreFlags, Omit<ConcordanceOptions, 'store'> {
  readonly from?: string;
  readonly lines?: LineMode;
  readonly encoding?: string;
  readonly output?: string;
}

const MAX_LINES = 100_000;

/** The same command, run again, would otherwise wipe out an afternoon's labelling. */
async function refuseToLoseLabels(path: string, lemma: string): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const { readSenseLines } = await import('../lib/formats/sense-lines.ts');
  // A spreadsheet may have saved it in any encoding, and every byte is a character in this one.
  const read = (encoding?: string): Promise<boolean> =>
    readSenseLines(path, { lemma, encoding }).then(
      (lines) => lines.some(({ sense }) => sense),
      () => false,
    );
  if ((await read()) || (await read('latin1'))) {
    throw new InputError(`${path}: this holds labelled lines, which would be lost. Give -o another name.`);
  }
}

async function writeConcordance(lemma: string, files: readonly string[], flags: ConcordanceFlags): Promise<void> {
  const { tableOfLines, writeKwic } = await import('../lib/formats/kwic-writer.ts');
  const { concordance } = await import('../lib/service/senses/concordance.ts');
  const paths = files.length > 0 ? files : [STANDARD_INPUT];
  const output = flags.output === '-' ? undefined : flags.output;
  for (const path of paths) {
    const input = await checkInput(path);
    if (output) refuseToOverwrite(input, output);
  }
  if (output) await refuseToLoseLabels(output, lemma);

  function* corpus(): Generator<CorpusPart> {
    const options = { ...flags, language: languageOf(flags.lang) };
    for (const path of paths) {
      yield { name: path === STANDARD_INPUT ? 'input' : basename(path), batches: readInput(path, options) };
    }
  }
  const { lines, occurrences, labelled } = await concordance(lemma, corpus(), { ...flags, store: openStoreOf(flags) });
  const onTerminal = output === undefined && process.stdout.isTTY;
  async function* table(): AsyncGenerator<Output> {
    for await (const text of writeKwic(tableOfLines(lines), output)) yield onTerminal ? inert(text.toString()) : text;
  }
  await writeOutput(table(), output);
  const skipping = labelled > 0 ? `, passing over the ${counted(labelled, 'line')} labelled in the store` : '';
  if (occurrences === 0) say(`"${lemma}" does not occur. Give its dictionary form, and check --lang and --pos.`);
  else say(`${counted(lines.length, 'line')} from ${counted(occurrences, 'occurrence')}${skipping}.`);
}

export function concordanceCommand(): Command {
  const sample = choiceOption('--sample <way>', "at random, or by the model's doubt", ['random', 'doubt']);
  return new Command('concordance')
    .description('sample the uses of a lemma as a kwic table, to label and train on')
    .argument('<lemma>', 'a lexeme, or a set such as bán/bánik')
    .argument('[file...]', 'the corpus, plain or .gz; none or - reads standard input')
    .addOption(langOption())
    .option('-n, --count <number>', 'the most lines to give', wholeNumber(1, MAX_LINES), 200)
    .addOption(sample.default('random'))
    .option('--seed <number>', 'another seed gives another random sample', wholeNumber(0, 2 ** 31 - 1), 1)
    .addOption(posOption())
    .option('-o, --output <file>', 'write to a .tsv, .csv or .xlsx file')
    .addOption(choiceOption('--from <format>', "by default the extension's, else text", ['text', 'conllu', 'cupt']))
    .addOption(choiceOption('--lines <mode>', 'what a line of raw text is; by default a break is a space', LINE_MODES))
    .addOption(columnsOption())
    .addOption(encodingOption())
    .addOption(storeOption())
    .addHelpText(
      'after',
      examples(
        'lexema concordance egér corpus.txt.gz --lang hu -o egér.xlsx',
        'lexema concordance bank news.txt --lang en --sample doubt -n 30 > bank.tsv',
      ),
    )
    .action(writeConcordance);
}
