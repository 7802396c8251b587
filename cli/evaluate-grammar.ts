import { Command } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import type { Sentence } from '../lib/document/sentence.ts';
import { say } from './messages.ts';
import { encodingOption, examples, langOption } from './options.ts';

interface EvaluateGrammarFlags {
  readonly lang: string;
  readonly encoding?: string;
  readonly json?: boolean;
}

async function evaluateGrammar(paths: readonly string[], flags: EvaluateGrammarFlags): Promise<void> {
  const { formatGrammarScores, scoreGrammar } = await import('../lib/evaluation/grammar.ts');
  const { readSentences } = await import('../lib/formats/files.ts');
  const { loadPipeline } = await import('../lib/service/pipeline.ts');
  const files: Sentence[][] = [];
  for (const path of paths) {
    const sentences = await readSentences(path, { encoding: flags.encoding, warn: say });
    if (!sentences.some(({ tokens }) => tokens.some((token) => token.lemma ?? token.upos))) {
      throw new InputError(`${path}: there are no lemmas or UD tags to score against. Give an annotated CoNLL-U file.`);
    }
    files.push(sentences);
  }
  const pipeline = await loadPipeline(flags.lang, { stages: ['tags'] });
  const scores = await scoreGrammar(files, pipeline);
  const report = { lang: flags.lang, models: pipeline.models, ...scores };
  process.stdout.write(flags.json ? `${JSON.stringify(report, null, 2)}\n` : formatGrammarScores(scores));
}

export function evaluateGrammarCommand(): Command {
  return new Command('grammar')
    .description('score tags, features and lemmas given the tokens, and tokens and sentences from raw text')
    .argument('<file...>', 'annotated CoNLL-U, CoNLL-U Plus or cupt files, scored together')
    .addOption(langOption())
    .addOption(encodingOption())
    .option('--json', 'print the scores as JSON')
    .addHelpText('after', examples('lexema evaluate grammar test.conllu.gz --lang hu --json'))
    .action(evaluateGrammar);
}
