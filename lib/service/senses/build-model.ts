import { languageOf } from '../../languages/index.ts';
import type { SenseEntry, SenseModel } from '../../senses/model.ts';
import { settingsFor } from '../../senses/settings.ts';
import { type Ambiguity, isExampleOf, trainSenseModel } from '../../senses/train.ts';
import type { Grammar } from '../grammar.ts';
import { loadVectors } from '../vectors.ts';
import { bundledSenses } from './bundled-senses.ts';
import { exampleOfLine } from './sense-examples.ts';
import type { Annotation, LemmaDefinition } from './sense-records.ts';

/** The bundled model of this name, if this release has one. */
export async function bundledModel(lang: string, name: string): Promise<SenseModel | undefined> {
  const bundled = await bundledSenses(lang);
  return bundled.entries.some((entry) => entry.name === name) ? (await bundled.load([name]))[0] : undefined;
}

/** The base's senses keep their order, and take the user's glosses. */
function sensesOf(own: readonly SenseEntry[], lines: readonly Annotation[], base?: SenseModel): SenseEntry[] {
  const senses = new Map(base?.senses.map((sense) => [sense.id, sense]));
  const used = new Set(lines.map(({ sense }) => sense));
  for (const sense of own) {
    const inherited = senses.get(sense.id);
    if (inherited) senses.set(sense.id, { ...inherited, gloss: sense.gloss || inherited.gloss });
    else if (used.has(sense.id)) senses.set(sense.id, sense);
  }
  return [...senses.values()];
}

/** The bundled model with the user's glosses, if they differ from its own. */
function reglossed(base: SenseModel, senses: readonly SenseEntry[]): SenseModel | undefined {
  const differs = base.senses.some(({ gloss }, at) => gloss !== senses[at].gloss);
  return differs ? { ...base, senses: senses.slice(0, base.senses.length) } : undefined;
}

/** Touches no store. Undefined if there is nothing to learn from. */
export async function buildModel(
  lang: string,
  grammar: Grammar,
  { entry, lemma, senses, method, extendsBundled }: LemmaDefinition,
  lines: readonly Annotation[],
): Promise<SenseModel | undefined> {
  const language = languageOf(lang);
  const vectors = await loadVectors(lang);
  const base = extendsBundled ? await bundledModel(lang, entry.name) : undefined;
  const [upos, ...otherUpos] = entry.upos;
  const ambiguity: Ambiguity = { name: lemma, upos, otherUpos, senses: sensesOf(senses, lines, base) };
  const examples = lines.flatMap((line) => {
    const example = exampleOfLine(line, language, grammar);
    return example && isExampleOf(ambiguity, example) ? [example] : [];
  });
  if (examples.length === 0) return base && reglossed(base, ambiguity.senses);
  return trainSenseModel(ambiguity, examples, settingsFor(method), vectors, base).model;
}
