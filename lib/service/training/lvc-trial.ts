import type { Lvc, Sentence } from '../../document/sentence.ts';
import { type LvcScore, scoreLvcs } from '../../evaluation/lvc.ts';
import { confusionOf, type Outcome } from '../../evaluation/senses.ts';
import { segment } from '../../grammar/tokeniser/segment.ts';
import type { Language } from '../../languages/language.ts';
import { createLvcTagger, DEFAULT_LVC_METHOD, type LvcModel, trainLvcModel } from '../../lvc/method.ts';
import type { Store } from '../../storage/store.ts';
import { bundledLvcModel, decodeLvcModel, lvcResourcesOf, withBundledKnowledge } from '../lvcs/resources.ts';
import type { SentenceData } from '../models/sentence-records.ts';
import { fromStoredSentence } from '../models/stored-sentence.ts';
import { analyserOf } from '../treebank/analyser.ts';
import { readProbes } from './probes.ts';
import type { Answered, Predict, Trial } from './trial.ts';

const MIN_SENTENCES_WITH_LVCS = 20;
const NO_LVC = 'none';

type AnsweredSentence = Answered<Sentence, Lvc[]>;

function probeSentence(marked: string, language: Language): Sentence {
  const [sentence] = segment(marked.replace(/[[\]]/g, ''), language);
  const starts = [...marked.matchAll(/\[/g)].map(({ index }, earlier) => index - 2 * earlier);
  const tokens = starts.map((start) => sentence.tokens.findIndex((token) => token.start === start));
  sentence.lvcs = tokens.length > 0 ? [{ tokens, category: 'LVC.full' }] : [];
  return sentence;
}

const scoreOf = (answered: readonly AnsweredSentence[]): LvcScore =>
  scoreLvcs(
    answered.map(({ example }) => example.lvcs),
    answered.map(({ answer }) => answer),
  );

/** One for each span that is marked or found. */
function outcomesOf({ example, answer }: AnsweredSentence): Outcome[] {
  const categories = (lvcs: readonly Lvc[]): Map<string, string> =>
    new Map(lvcs.map(({ tokens, category }) => [tokens.join(), category]));
  const [marked, found] = [categories(example.lvcs ?? []), categories(answer)];
  return [...new Set([...marked.keys(), ...found.keys()])].map((span) => ({
    right: [marked.get(span) ?? NO_LVC],
    predicted: found.get(span) ?? NO_LVC,
  }));
}

export async function lvcTrial(store: Store, lang: string, data: SentenceData): Promise<Trial<Sentence, Lvc[]>> {
  const { method = DEFAULT_LVC_METHOD, onlyImport } = data.definition;
  const [grammar, resources, bundled] = await Promise.all([
    analyserOf(lang, store),
    lvcResourcesOf(lang, store).then(withBundledKnowledge),
    bundledLvcModel(lang),
  ]);
  const base = onlyImport === null ? bundled?.model : undefined;
  const analysed = (sentence: Sentence): Sentence => {
    grammar.analyse(sentence);
    grammar.parse(sentence);
    return sentence;
  };
  const predictor = (model: LvcModel | undefined): Predict<Sentence, Lvc[]> => {
    const tagger = model && createLvcTagger(model, resources);
    return (sentence) => tagger?.predict(sentence) ?? [];
  };

  return {
    metric: 'f1',
    baselineName: 'dictionary',
    exampleAt: (position) => analysed(fromStoredSentence(data.sentences[position])),
    sourceOf: ({ tokens }) => tokens.map(({ text }) => text).join(''),
    areEnough: (sentences) => sentences.filter(({ lvcs }) => lvcs?.length).length >= MIN_SENTENCES_WITH_LVCS,
    learn: (training) => predictor(training.length > 0 ? trainLvcModel(method, training, resources, base) : base),
    learnBaseline: (training) => predictor(trainLvcModel('dictionary', training, resources, base)),
    open: (bytes) => (bytes ? predictor(decodeLvcModel(bytes)) : bundled && predictor(bundled.model)),
    async probes() {
      // A model from scratch may follow other guidelines than the probes do.
      const probes = base ? await readProbes(lang, 'lvc-probes') : [];
      return probes.map(({ text }) => analysed(probeSentence(text, resources.language)));
    },
    isRight(answered) {
      const { gold, predicted, correct } = scoreOf([answered]);
      return correct === gold && correct === predicted;
    },
    score: (answered) => scoreOf(answered).f1,
    confusion: (answered) => confusionOf(answered.flatMap(outcomesOf)),
  };
}
