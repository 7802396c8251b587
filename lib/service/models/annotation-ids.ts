import { NotFoundError } from '../../document/errors.ts';
import { LANGUAGE_CODES } from '../../languages/index.ts';

export const ANNOTATION_KINDS = ['senses', 'lvcs'] as const;
export type AnnotationKind = (typeof ANNOTATION_KINDS)[number];

export interface AnnotationPlace {
  readonly kind: AnnotationKind;
  readonly lang: string;
  readonly key: string;
}

export interface Added {
  readonly added: number;
  readonly corrected: number;
  readonly unchanged: number;
  /** One for each item given, in order; null where it was left out, and a note says why. */
  readonly ids: (string | null)[];
  readonly notes: string[];
}

const ID = new RegExp(`^(senses|lvcs)-(${LANGUAGE_CODES.join('|')})-((?:\\w{1,40}-)?[0-9a-f]{32})$`);

/** It says where the annotation is stored, in letters that need no escaping in a URL. */
export const annotationId = ({ kind, lang, key }: AnnotationPlace): string =>
  `${kind}-${lang}-${key.replace('/', '-')}`;

export const noSuchAnnotation = (): NotFoundError =>
  new NotFoundError('There is no annotation with this id. It may have been deleted; list the annotations to see.');

export function placeOfAnnotation(id: string): AnnotationPlace {
  const [, kind, lang, key] = ID.exec(id) ?? [];
  if (!key) throw noSuchAnnotation();
  return { kind: kind as AnnotationKind, lang, key: key.replace('-', '/') };
}
