import { z } from 'zod';
import { InputError, LimitError } from '../../document/errors.ts';
import type { SenseLine } from '../../document/sense-line.ts';
import { cleanLabel, cleanLemma, parsePos, spaced } from '../../formats/senses/fields.ts';
import { counted } from '../wording.ts';

const MAX_LINE_LENGTH = 50_000;
export const MAX_LABEL_LENGTH: number = 200;

export interface TrainingLine extends SenseLine {
  /** Such as `lines.tsv:12`, for messages. */
  readonly location?: string;
}

export interface LabelledLine extends SenseLine {
  readonly sense: string;
  readonly location: string;
}

export type Note = (message: string) => void;

const optional = z.string().nullish();
const LineSchema = z.object({
  lemma: z.string().regex(/[^\s/]/, 'it is empty'),
  pos: optional,
  sense: optional,
  alsoRight: z.array(z.string()).optional(),
  left: z.string(),
  keyword: z.string(),
  right: z.string(),
  source: optional,
});

function checkSize({ lemma, sense, alsoRight = [], left, keyword, right, source = '', location }: LabelledLine): void {
  if (Math.max(lemma.length, sense.length) > MAX_LABEL_LENGTH) {
    throw new LimitError(`${location}: the lemma or sense is over ${MAX_LABEL_LENGTH} characters. Check the columns.`);
  }
  if ([left, keyword, right, source, ...alsoRight].join(' ').length > MAX_LINE_LENGTH) {
    throw new LimitError(`${location}: the line is over ${MAX_LINE_LENGTH} characters. 50 words a side are enough.`);
  }
}

/** The lines that have a sense, checked and spelt as the file readers spell them. */
export function labelledLines(lines: Iterable<TrainingLine>, note: Note): LabelledLine[] {
  const all = [...lines];
  const labelled = all.flatMap((given, at): LabelledLine[] => {
    const location = given?.location ?? `line ${at + 1}`;
    const { data, error } = LineSchema.safeParse(given);
    if (error) throw new InputError(`${location}: ${error.issues[0].path.join('.')}: ${error.issues[0].message}.`);
    const sense = cleanLabel(data.sense ?? '');
    if (!sense) return [];
    const line: LabelledLine = {
      lemma: cleanLemma(data.lemma),
      pos: parsePos(data.pos ?? '', location),
      sense,
      alsoRight: data.alsoRight,
      ...spaced(data.left, data.keyword, data.right),
      source: data.source ?? undefined,
      location,
    };
    checkSize(line);
    return [line];
  });
  if (labelled.length === 0) {
    throw new InputError('No line has a sense to learn from. Fill in the "sense" column, or Sense= in CoNLL-U.');
  }
  if (labelled.length < all.length) note(`left out ${counted(all.length - labelled.length, 'line')} with no sense.`);
  return labelled;
}
