import { anyLanguage } from '../../languages/index.ts';
import type { ModelKind } from '../../learning/model-file.ts';
import { readBundled } from '../../storage/bundled.ts';
import { type Grammar, openGrammar } from '../grammar.ts';

export const OWN_GRAMMAR: ModelKind = { name: 'grammar', version: 1 };

/** Two model files in one, so that they go live together and each keeps a version of its own. */
export interface OwnGrammar {
  /** Absent if the parser works on the bundled tagger's tags. */
  readonly tagger?: Uint8Array;
  readonly parser: Uint8Array;
}

export async function openOwnGrammar(lang: string, { tagger, parser }: OwnGrammar): Promise<Grammar> {
  return openGrammar(anyLanguage(lang), tagger ?? (await readBundled(lang, 'tagger.lxm')), parser);
}
