import type { Tag } from '../document/tag.ts';
import type { Evidence } from '../document/token.ts';
import type { Context, Place } from './context.ts';
import { FEATURE_KINDS, type FeatureKind, type Features } from './features.ts';

export interface FeatureName {
  readonly kind: FeatureKind;
  /** Such as `egyetem`, `-1 ADJ Nom` or `jogi _`, where `_` stands for the word itself. */
  readonly value: string;
}

const joined = (parts: readonly string[]): string => parts.filter((part) => part !== '').join(' ');

function categoryName(tag: Tag, offset: number): string {
  if (offset === 0) return joined(['_', tag.upos, tag.feats]);
  return joined([
    offset > 0 ? `+${offset}` : `${offset}`,
    tag.upos,
    tag.case,
    tag.verbForm,
    tag.preverb ? 'preverb' : '',
  ]);
}

/** Names one of the features just extracted, and says where it stands in the text. */
export function describeFeature(
  context: Context,
  { position, sentence }: Place,
  features: Features,
  feature: number,
): FeatureName & Pick<Evidence, 'spans'> {
  const kind = FEATURE_KINDS[features.kinds[feature]];
  const offset = features.offsets[feature];
  const at = position + offset;
  const positions = kind === 'bigram' ? [at, at + offset].sort((a, b) => a - b) : [at];
  const exists = (at: number): boolean => kind === 'wide' || (at >= sentence.start && at < sentence.end);
  const spans = positions.filter(exists).map((at) => [context.tokenAt(at).start, context.tokenAt(at).end] as const);

  if (kind === 'wide') return { kind, value: context.lexemes[at - context.first].toLowerCase(), spans };
  if (kind === 'category') return { kind, value: categoryName(context.tokenAt(at).tag, offset), spans };
  const edge = offset < 0 ? '(start)' : '(end)';
  const forms = joined(positions.map((at) => (exists(at) ? context.tokenAt(at).form.toLowerCase() : edge)));
  if (kind === 'near' || kind === 'form') return { kind, value: forms, spans };
  return { kind, value: offset < 0 ? `${forms} _` : `_ ${forms}`, spans };
}
