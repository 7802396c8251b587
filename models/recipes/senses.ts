import { buildEnglishSenses } from './english-senses.ts';
import { buildHungarianSenses } from './hungarian-senses.ts';
import type { BuiltModel } from './recipe.ts';

export function buildSenses(corpora: string, lang: string): Promise<BuiltModel> {
  return lang === 'hu' ? buildHungarianSenses(corpora) : buildEnglishSenses(corpora);
}
