import { rename, writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { LANGUAGE_CODES, languageOf } from '../../lib/languages/index.ts';
import { bundledPath } from '../../lib/storage/bundled.ts';
import { writeCard } from './card.ts';
import { buildLvcs } from './lvcs.ts';
import { buildLists } from './paper-lvc.ts';
import { buildParser } from './parser.ts';
import type { Recipe } from './recipe.ts';
import { buildSenses } from './senses.ts';
import { buildTagger } from './tagger.ts';
import { buildVectors } from './vectors.ts';

/** In the order in which they depend on each other. */
const RECIPES: Readonly<Record<string, Recipe>> = {
  tagger: buildTagger,
  vectors: buildVectors,
  parser: buildParser,
  senses: buildSenses,
  lists: buildLists,
  lvcs: buildLvcs,
};

async function build(corpora: string, options: { lang: string[]; only: string[] }): Promise<void> {
  for (const lang of options.lang) {
    for (const [name, recipe] of Object.entries(RECIPES)) {
      if (!options.only.includes(name)) continue;
      console.error(`Building ${lang}/${name}…`);
      const model = await recipe(corpora, lang);
      if (!model) continue;
      const path = bundledPath(lang, `${name}.lxm`);
      await writeFile(`${path}.part`, model.bytes);
      await rename(`${path}.part`, path);
      await writeFile(bundledPath(lang, `${name}.md`), writeCard(name, languageOf(lang), model));
      console.error(model.scores);
    }
  }
}

await new Command('npm run models --')
  .description('Rebuild the bundled models and their cards')
  .argument('<corpora>', 'the corpora folder')
  .addOption(new Option('--lang <codes...>').choices(LANGUAGE_CODES).default(LANGUAGE_CODES))
  .addOption(new Option('--only <models...>').choices(Object.keys(RECIPES)).default(Object.keys(RECIPES)))
  .action(build)
  .parseAsync();
