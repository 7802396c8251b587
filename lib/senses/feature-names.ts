import type { Tag } from '../document/tag.ts';
import type { Evidence } from '../document/token.ts';
import type { Context, Place } from './context.ts';
import { FEATURE_KINDS, type FeatureKind } from './features.ts';
import { frameName } from './frame.ts';

export interface FeatureName {
  readonly kind: FeatureKind;
  /** Such as `egyetem`, `-1 ADJ Nom` or `jogi _`, where `_` stands for the word itself. */
  readonly value: string;
}

const joined = (parts: readonly string[]): string => parts.filter((part) => part !== '').join(' ');

function categoryName(tag: Tag, offset: number): string {
  if (offset === 0) return joined(['_', tag.upos, tag.feats]);
  return `${offset > 0 ? '+' : ''}${offset} ${joined([tag.upos, tag.case, tag.verbForm, tag.preverb ? 'preverb' : ''])}`;
}

/** Names the feature of this kind at this offset from the word, and says where it stands in the text. */
export function describeFeature(
  context: Context,
  { position, sentence }: Place,
  kindNumber: number,
  offset: number,
): FeatureName & Pick<Evidence, 'spans'> {
  const kind = FEATURE_KINDS[kindNumber];
  const at = position + offset;
  const positions = kind === 'bigram' ? [at, at + offset].sort((a, b) => a - b) : [at];
  const exists = (at: number): boolean =>
    kind === 'wide' || kind === 'vector' || (at >= sentence.start && at < sentence.end);
  const spans = positions.filter(exists).map((at) => [context.tokenAt(at).start, context.tokenAt(at).end] as const);

  const lexeme = context.lexemes[at - context.first]?.toLowerCase();
  if (kind === 'wide' || kind === 'vector') return { kind, value: lexeme, spans };
  if (kind === 'capital') return { kind, value: 'capitalised', spans };
  if (kind === 'class') return { kind, value: context.tokenAt(at).tag.upos, spans };
  if (kind === 'argument') return { kind, value: joined([lexeme, context.tokenAt(at).tag.case]), spans };
  if (kind === 'frame') return { kind, value: frameName(context.tokenAt(at), offset), spans };
  if (kind === 'category') return { kind, value: categoryName(context.tokenAt(at).tag, offset), spans };
  const nameAt = (at: number): string => {
    if (!exists(at)) return at < position ? '(start)' : '(end)';
    return context.tokenAt(at).form.toLowerCase();
  };
  if (kind === 'near' || kind === 'form') return { kind, value: nameAt(at), spans };
  const words = [...positions, position].sort((a, b) => a - b).map((at) => (at === position ? '_' : nameAt(at)));
  return { kind, value: joined(words), spans };
}
