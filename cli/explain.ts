import { Command } from 'commander';
import { inert } from '../lib/formats/inert.ts';
import type { ExplainedSense, Explanation, ModelSummary } from '../lib/service/senses/explain.ts';
import { counted } from '../lib/service/wording.ts';
import { examples, langOption, wholeNumber } from './options.ts';
import { posOption } from './pos-option.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

interface ExplainFlags extends StoreFlags {
  readonly lang: string;
  readonly pos?: string;
  readonly count: number;
  readonly json?: boolean;
}

const posOf = ({ pos }: ModelSummary): string => pos.join(', ');

function originOf({ origin, lines }: ModelSummary): string {
  if (origin === 'bundled') return 'bundled';
  return `${origin === 'extended' ? 'bundled, with' : 'from'} ${counted(lines, 'line')} of yours`;
}

function formatSense({ id, gloss, evidence }: ExplainedSense): string {
  const row = (weight: string, kind: string, value: string): string =>
    `  ${weight.padStart(6)}  ${kind.padEnd(8)}  ${value}\n`;
  const rows = evidence.map(({ weight, kind, value }) => row(weight.toFixed(2), kind, value));
  const table = rows.length > 0 ? row('weight', 'kind', 'evidence') + rows.join('') : '  (no evidence)\n';
  return `\n${id}${gloss && `: ${gloss}`}\n${table}`;
}

function formatExplanation(model: Explanation): string {
  const heading = `${model.lemma} (${posOf(model)}): ${model.method} model, ${originOf(model)}\n`;
  return heading + model.senses.map(formatSense).join('');
}

function formatList(models: readonly ModelSummary[]): string {
  const width = models.reduce((most, { lemma }) => Math.max(most, lemma.length), 0);
  return models
    .map((model) => `${model.lemma.padEnd(width)}  ${posOf(model).padEnd(22)}  ${originOf(model)}\n`)
    .join('');
}

async function explainLemma(lemma: string | undefined, flags: ExplainFlags): Promise<void> {
  const { explain, listLemmas } = await import('../lib/service/senses/explain.ts');
  const options = { ...flags, store: openStoreOf(flags) };
  const print = (value: object, text: string): void =>
    void process.stdout.write(inert(flags.json ? `${JSON.stringify(value, null, 2)}\n` : text));
  if (lemma === undefined) {
    const models = await listLemmas(options);
    return print(models, formatList(models));
  }
  const explanations = await explain(lemma, options);
  print(explanations, explanations.map(formatExplanation).join('\n'));
}

export function explainCommand(): Command {
  return new Command('explain')
    .description('show the strongest evidence for each sense of a lemma')
    .argument('[lemma]', 'a lemma, or a set such as bán/bánik; none lists the lemmas that have a model')
    .addOption(langOption())
    .addOption(posOption())
    .option('-n, --count <number>', 'the most pieces of evidence for a sense', wholeNumber(1, 10_000), 10)
    .addOption(storeOption())
    .option('--json', 'print as JSON')
    .addHelpText('after', examples('lexema explain kar --lang hu', 'lexema explain --lang en'))
    .action(explainLemma);
}
