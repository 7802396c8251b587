import { z } from '@hono/zod-openapi';
import { MAX_SENTENCE_TOKENS } from '../../document/sentence.ts';
import { ANNOTATION_KINDS } from '../../service/models/annotation-ids.ts';
import { ROUTE_LIMITS } from './route-limits.ts';
import { keyPaging, label, lang, lvcCategory, next, pageSize } from './shared.ts';

const MAX_LVCS = 50;
const offset = z.int().nonnegative();

export const kwicColumns = {
  lemma: z.string().describe('A lemma, or a set such as bán/bánik.'),
  pos: z.string().nullish(),
  left: z.string(),
  keyword: z.string(),
  right: z.string(),
  source: z.string().nullish().describe('Lines of one source stay together in cross-validation.'),
};

const LabelledRowSchema = z
  .object({ ...kwicColumns, sense: z.string() })
  .describe('Other columns are ignored, so a row of a concordance can be sent back with its sense filled in.')
  .openapi('LabelledRow');

const MarkedLvcSchema = z
  .strictObject({
    spans: z
      .array(z.tuple([offset, offset]))
      .min(1)
      .max(MAX_SENTENCE_TOKENS)
      .describe("[start, end] of its words, in UTF-16 units of the sentence's text."),
    category: lvcCategory.default('LVC.full'),
  })
  .openapi('MarkedLvc');

const lvcs = z
  .array(MarkedLvcSchema)
  .max(MAX_LVCS)
  .describe('Every LVC of the sentence. An empty list says that it has none.');
const MarkedSentenceSchema = z
  .strictObject({ text: z.string().max(ROUTE_LIMITS.sentenceCharacters), lvcs })
  .openapi('MarkedSentence');

export const NewAnnotationsSchema = z
  .strictObject({
    lang,
    senses: z.array(LabelledRowSchema).min(1).optional(),
    lvcs: z.array(MarkedSentenceSchema).min(1).optional(),
  })
  .refine((body) => Boolean(body.senses) !== Boolean(body.lvcs), 'Give either "senses" or "lvcs"')
  .describe(`Either senses or lvcs, at most ${ROUTE_LIMITS.annotations}.`)
  .openapi('NewAnnotations');

export const AddedSchema = z
  .object({
    added: z.int(),
    corrected: z.int(),
    unchanged: z.int(),
    ids: z
      .array(z.string().nullable())
      .describe('One for each item, in order. Null if it was left out; a note says why.'),
    notes: z.array(z.string()),
  })
  .openapi('AddedAnnotations');

const SenseAnnotationSchema = z
  .object({
    id: z.string(),
    ...kwicColumns,
    sense: z.string(),
    alsoRight: z.array(z.string()).optional(),
    model: z.string().describe('The name of the model that learns from it.'),
  })
  .openapi('SenseAnnotation');

const LvcAnnotationSchema = z
  .object({ id: z.string(), text: z.string(), lvcs: z.array(MarkedLvcSchema) })
  .openapi('LvcAnnotation');

export const AnnotationSchema = z.union([SenseAnnotationSchema, LvcAnnotationSchema]);
export const AnnotationPageSchema = z.object({ items: z.array(AnnotationSchema), next });

export const CorrectionSchema = z
  .strictObject({ sense: label.optional(), lvcs: lvcs.optional() })
  .describe('The one that the annotation has.')
  .openapi('Correction');

const filter = { lang, lemma: label.optional().describe('For senses. A member of a set names the set.') };

export const AnnotationQuerySchema = z.strictObject({
  ...filter,
  kind: z.enum(ANNOTATION_KINDS).default('senses'),
  ...keyPaging,
});

export const ExportQuerySchema = z.strictObject({
  ...filter,
  format: z.enum(['kwic', 'cupt']).default('kwic').describe('kwic holds the senses, and cupt the LVCs.'),
  ...keyPaging,
  limit: pageSize.default(ROUTE_LIMITS.pageItems),
});
