import type { SenseLine } from '../../document/sense-line.ts';
import type { Sense } from '../../document/token.ts';
import { languageOf } from '../../languages/index.ts';
import { Decider } from '../../senses/decide.ts';
import { keywordOf } from '../../senses/examples.ts';
import type { PipelineOptions } from '../pipeline.ts';
import { grammarOf } from '../shared-grammar.ts';
import { loadVectors } from '../vectors.ts';
import { exampleOfLine } from './sense-examples.ts';
import { openSenseModels } from './sense-models.ts';

export interface LineOptions extends Pick<PipelineOptions, 'evidence' | 'minProbability' | 'store'> {
  readonly warn?: (message: string) => void;
}

/** The sense of each line's keyword, by the model that its lemma names. Undefined where there is none, or it abstains. */
export async function tagLines(
  lang: string,
  lines: readonly SenseLine[],
  options: LineOptions = {},
): Promise<(Sense | undefined)[]> {
  const { evidence = false, minProbability = 0, store, warn } = options;
  const language = languageOf(lang);
  const [grammar, vectors, models] = await Promise.all([
    grammarOf(lang, store),
    loadVectors(lang),
    openSenseModels(lang, store),
  ]);
  const decider = new Decider(vectors);
  const unknown = new Set<string>();

  async function senseOf(line: SenseLine): Promise<Sense | undefined> {
    const named = await models.find(line.lemma, line.pos);
    if (!named) unknown.add(line.pos ? `${line.lemma} ${line.pos}` : line.lemma);
    const example = named && exampleOfLine(line, language, grammar);
    if (!named || !example) return undefined;
    // A lemma may have a model for each part of speech, and if the line names none the tagger chooses.
    const model = line.pos ? named : ((await models.find(line.lemma, keywordOf(example).upos)) ?? named);
    const sense = decider.decideExample(model, example, evidence)?.sense;
    return sense && sense.probability >= minProbability ? sense : undefined;
  }

  const senses: (Sense | undefined)[] = [];
  for (const line of lines) senses.push(await senseOf(line));
  if (unknown.size > 0)
    warn?.(`there is no model for ${[...unknown].join(', ')}. Train one with "lexema train senses".`);
  return senses;
}
