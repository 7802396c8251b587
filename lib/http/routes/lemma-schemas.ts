import { z } from '@hono/zod-openapi';
import { MAX_GLOSS_LENGTH, MAX_SENSES } from '../../service/senses/inventory.ts';
import { MAX_LABEL_LENGTH } from '../../service/senses/labelled-lines.ts';
import { ROUTE_LIMITS } from './route-limits.ts';
import { label, lang, next, pos, positionPaging } from './shared.ts';

const sense = { id: z.string(), lemma: z.string(), gloss: z.string() };

const LemmaSummarySchema = z
  .object({
    id: z.string(),
    lang: z.string(),
    name: z.string().describe('The name of its model, such as "kar NOUN".'),
    lemma: z.string().describe('What a kwic row calls it.'),
    pos: z.array(z.string()),
    origin: z.enum(['bundled', 'extended', 'own']).describe('Whose senses it has.'),
  })
  .openapi('LemmaSummary');

export const LemmaSchema = z
  .object({
    ...LemmaSummarySchema.shape,
    senses: z.array(z.object({ ...sense, bundled: z.boolean() })),
    model: z
      .object({ version: z.string(), lines: z.int().describe('How many of your lines it has learnt from.') })
      .nullable()
      .describe('The model that tags it now. Null until the first is trained.'),
  })
  .openapi('Lemma');

export const LemmaPageSchema = z.object({ items: z.array(LemmaSummarySchema), total: z.int(), next });

export const LemmaQuerySchema = z.strictObject({
  lang,
  search: z
    .string()
    .max(MAX_LABEL_LENGTH)
    .optional()
    .describe('Part of a lemma, whatever its accents and letter case.'),
  lemma: label.optional().describe('A whole lemma, set or member of a set. The closest fit comes first.'),
  pos: pos.optional(),
  ...positionPaging,
});

const givenSenses = z
  .array(
    z.strictObject({
      id: label,
      gloss: z.string().max(MAX_GLOSS_LENGTH).optional(),
      lemma: label.optional().describe('The member of a set that has the sense, unless the id begins with it.'),
    }),
  )
  .max(MAX_SENSES);

export const NewLemmaSchema = z
  .strictObject({ lang, lemma: label, pos, senses: givenSenses.default([]) })
  .openapi('NewLemma');

export const LemmaEditSchema = z
  .strictObject({
    senses: givenSenses.optional().describe('Senses to add or to gloss anew. The others stay.'),
    removeSenses: z
      .array(label)
      .max(MAX_SENSES)
      .optional()
      .describe('Their lines stay stored, and are not learnt from.'),
    replaceBundled: z
      .boolean()
      .optional()
      .describe("True leaves out the bundled model's senses; false brings them back."),
  })
  .openapi('LemmaEdit');

export const EvidenceQuerySchema = z.strictObject({
  count: z.coerce.number<number>().int().min(1).max(ROUTE_LIMITS.evidence).default(10).describe('For each sense.'),
});

export const LemmaEvidenceSchema = z
  .object({
    senses: z
      .array(
        z.object({
          ...sense,
          evidence: z.array(z.object({ kind: z.string(), value: z.string(), weight: z.number() })),
        }),
      )
      .describe('Those of the live model; empty if there is none yet.'),
  })
  .openapi('LemmaEvidence');
