import { createSentence, type Sentence, type SentenceBatches } from '../document/sentence.ts';
import { createToken, type Token } from '../document/token.ts';
import type { Language } from '../languages/language.ts';
import { scoreSegmentation } from './segmentation.ts';
import { formatTable } from './table.ts';

export interface Analyser {
  /** Undefined for a language that has no tokeniser. */
  readonly language: Language | undefined;
  run(batches: SentenceBatches): AsyncIterable<Sentence[]>;
}

/** Percentages. A score is null if the files hold nothing to check it against. */
export interface GrammarScores {
  readonly words: number;
  readonly upos: number | null;
  readonly features: number | null;
  readonly lemma: number | null;
  /** Heads, and heads with their relations compared before the colon, over all tokens: as in CoNLL 2018. */
  readonly uas: number | null;
  readonly las: number | null;
  /** How often a verb's object, indirect object or oblique gets that verb. */
  readonly arguments: number | null;
  /** From raw text, over the files that record spacing. */
  readonly segmentation: ReturnType<typeof scoreSegmentation> | null;
}

class Accuracy {
  private right = 0;
  private total = 0;

  add<Value>(gold: Value | undefined, predicted: Value | undefined): void {
    if (gold === undefined) return;
    this.total++;
    if (gold === predicted) this.right++;
  }

  get percent(): number | null {
    return this.total === 0 ? null : (100 * this.right) / this.total;
  }
}

function featureSet({ feats = '' }: Token): string {
  return feats.split('|').sort().join('|');
}

const ARGUMENTS: readonly (string | undefined)[] = ['obj', 'iobj', 'obl'];

const relationOf = ({ deprel }: Token): string | undefined => deprel?.split(':')[0];

function arcOf(token: Token): string | undefined {
  return token.head === undefined || token.deprel === undefined ? undefined : `${token.head} ${relationOf(token)}`;
}

function isArgumentOfVerb(token: Token, tokens: readonly Token[]): boolean {
  return typeof token.head === 'number' && tokens[token.head].upos === 'VERB' && ARGUMENTS.includes(relationOf(token));
}

function someToken(sentences: readonly Sentence[], test: (token: Token) => boolean): boolean {
  return sentences.some((sentence) => sentence.tokens.some(test));
}

function* bareCopies(gold: readonly Sentence[]): Generator<Sentence[]> {
  for (const { tokens, startsDocument } of gold) {
    const bare = tokens.map(({ text, start, end, spaceAfter }) => createToken(text, start, end, spaceAfter));
    yield [createSentence(bare, startsDocument)];
  }
}

/** Scores the analyser on the sentences of some files. It is shown their forms and spacing alone. */
export async function scoreGrammar(files: readonly Sentence[][], analyser: Analyser): Promise<GrammarScores> {
  const [upos, features, lemma] = [new Accuracy(), new Accuracy(), new Accuracy()];
  const [uas, las, verbArguments] = [new Accuracy(), new Accuracy(), new Accuracy()];
  let words = 0;
  for (const file of files) {
    const recordsFeatures = someToken(file, (token) => token.feats !== undefined);
    let next = 0;
    for await (const batch of analyser.run(bareCopies(file))) {
      for (const { tokens } of batch) {
        const goldTokens = file[next++].tokens;
        for (const [position, gold] of goldTokens.entries()) {
          const predicted = tokens[position];
          words++;
          upos.add(gold.upos, predicted.upos);
          lemma.add(gold.lemma, predicted.lemma);
          uas.add(gold.head, predicted.head);
          las.add(arcOf(gold), arcOf(predicted));
          if (isArgumentOfVerb(gold, goldTokens)) verbArguments.add(gold.head, predicted.head);
          if (recordsFeatures && gold.upos !== undefined) features.add(featureSet(gold), featureSet(predicted));
        }
      }
    }
  }
  const spaced = files.filter((file) => someToken(file, (token) => !token.spaceAfter)).flat();
  const segmentation = spaced.length > 0 && analyser.language ? scoreSegmentation(spaced, analyser.language) : null;
  return {
    words,
    upos: upos.percent,
    features: features.percent,
    lemma: lemma.percent,
    uas: uas.percent,
    las: las.percent,
    arguments: verbArguments.percent,
    segmentation,
  };
}

export function formatGrammarScores(scores: GrammarScores): string {
  const { words, upos, features, lemma, uas, las, segmentation } = scores;
  const tags = formatTable(
    [`Given the ${words} tokens`, 'Accuracy'],
    [
      ['UPOS', upos],
      ['Features', features],
      ['Lemma', lemma],
      ['UAS', uas],
      ['LAS', las],
      ['Arguments', scores.arguments],
    ],
  );
  if (!segmentation)
    return `${tags}\nNo scores from raw text: they need spacing (SpaceAfter=No) in the input, and a bundled language.\n`;
  const { tokens, sentences } = segmentation;
  const spans = formatTable(
    ['From raw text', 'Precision', 'Recall', 'F1'],
    [
      ['Tokens', tokens.precision, tokens.recall, tokens.f1],
      ['Sentences', sentences.precision, sentences.recall, sentences.f1],
    ],
  );
  return `${tags}\n${spans}`;
}
