import type { CataloguedModel } from '../../lib/senses/bundle.ts';
import type { SenseExample } from '../../lib/senses/examples.ts';
import { settingsFor } from '../../lib/senses/settings.ts';
import { trainSenseModel } from '../../lib/senses/train.ts';
import { groupBy, readRecipeTable, type Tools } from './english-senses-tools.ts';

/** `wordnet` lists the ends of the sense keys that a sense merges. */
type NounSense = Readonly<Record<'lemma' | 'sense' | 'gloss' | 'wordnet', string>>;

/** So that what was common in 1961 does not drown the senses that only the written examples have. */
const MAX_SEMCOR_LINES = 20;

/** Models with our own coarse inventories, for the nouns that are the textbook cases of ambiguity. */
export async function trainNouns(
  tools: Tools,
  semcor: ReadonlyMap<string, readonly SenseExample[]>,
): Promise<CataloguedModel[]> {
  const inventory = groupBy(await readRecipeTable<NounSense>('english-nouns.tsv'), ({ lemma }) => lemma);
  return [...inventory].map(([name, rows]) => {
    const attested = rows.flatMap(({ sense, wordnet }) => {
      const keys = wordnet.split(' ').map((end) => `${name}%${end}`);
      const lines = (semcor.get(`${name} NOUN`) ?? []).filter((line) => keys.includes(line.sense));
      const step = Math.max(1, Math.ceil(lines.length / MAX_SEMCOR_LINES));
      return lines.filter((_, i) => i % step === 0).map((line) => ({ ...line, sense }));
    });
    const senses = rows.map(({ sense, gloss }) => ({ id: sense, lemma: name, gloss }));
    const examples = [...tools.writtenFor(name), ...attested];
    const { entry, model } = trainSenseModel({ name, upos: 'NOUN', senses }, examples, settingsFor(), tools.vectors);
    return { entry: { ...entry, upos: ['NOUN'] }, model };
  });
}
