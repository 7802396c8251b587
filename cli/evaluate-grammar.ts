import { Command } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import { readAnnotatedInput } from './input.ts';
import { anyLangOption, encodingOption, examples } from './options.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

interface EvaluateGrammarFlags extends StoreFlags {
  readonly lang: string;
  readonly train?: readonly string[];
  readonly fromScratch?: boolean;
  readonly encoding?: string;
  readonly json?: boolean;
}

async function evaluateFiles(paths: readonly string[], flags: EvaluateGrammarFlags): Promise<void> {
  const { formatGrammarScores } = await import('../lib/evaluation/grammar.ts');
  const { evaluateGrammar } = await import('../lib/service/treebank/evaluate-grammar.ts');
  if (flags.fromScratch && !flags.train) throw new InputError('--from-scratch needs files to learn from. Add --train.');
  const files = await readAnnotatedInput(paths, flags);
  for (const [at, sentences] of files.entries()) {
    if (sentences.some(({ tokens }) => tokens.some((token) => token.lemma ?? token.upos ?? token.deprel))) continue;
    throw new InputError(
      `${paths[at]}: there are no lemmas or UD tags to score against. Give an annotated CoNLL-U file.`,
    );
  }
  const train = flags.train && (await readAnnotatedInput(flags.train, flags)).flat();
  const report = await evaluateGrammar(files, { ...flags, train, store: openStoreOf(flags) });
  process.stdout.write(flags.json ? `${JSON.stringify(report, null, 2)}\n` : formatGrammarScores(report));
}

export function evaluateGrammarCommand(): Command {
  return new Command('grammar')
    .description('score tags, features, lemmas and trees given the tokens, and tokens and sentences from raw text')
    .argument('<file...>', 'annotated CoNLL-U, CoNLL-U Plus or cupt files, scored together')
    .addOption(anyLangOption())
    .option('--train <file...>', 'score a parser that is trained on this treebank, and not kept')
    .option('--from-scratch', 'with --train: train the tagger and lemmatiser too')
    .addOption(encodingOption())
    .addOption(storeOption())
    .option('--json', 'print the scores as JSON')
    .addHelpText(
      'after',
      examples(
        'lexema evaluate grammar test.conllu.gz --lang hu --json',
        'lexema evaluate grammar test.conllu --lang hu --train train.conllu',
      ),
    )
    .action(evaluateFiles);
}
