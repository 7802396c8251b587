import { z } from '@hono/zod-openapi';
import { TRAINED_KINDS } from '../../service/training/model-refs.ts';

export const ModelLangSchema = z.string().max(30).describe('hu, en, or another language with models of your own.');

export const ModelNameSchema = z
  .string()
  .min(1)
  .max(300)
  .describe('"lvc", a lemma, or a lemma and part of speech: "bank NOUN".');

export const PagingSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  after: z
    .string()
    .regex(/^\w{1,100}$/)
    .optional()
    .describe('The "next" of the previous page.'),
});

const ReportSchema = z
  .object({
    metric: z.enum(['accuracy', 'f1']),
    tested: z.int(),
    folds: z.int(),
    score: z.number(),
    baseline: z.object({ method: z.string(), score: z.number() }),
    confusion: z
      .array(
        z.object({
          sense: z.string().describe('For LVCs, a category or "none".'),
          lines: z.int(),
          recall: z.number(),
          takenFor: z.array(z.object({ sense: z.string().nullable(), lines: z.int() })).readonly(),
        }),
      )
      .readonly(),
    learningCurve: z.array(z.object({ annotations: z.int(), score: z.number() })).readonly(),
  })
  .describe("Cross-validated on the version's own annotations. Scores are in percent.");

export const VersionSchema = z
  .object({
    id: z.string(),
    trainedAt: z.iso.datetime(),
    live: z.boolean(),
    replaces: z.string().describe('The version that was live when it was trained, or "bundled".'),
    annotations: z.int(),
    builtOn: z.object({}).loose().describe('The versions of all else that it rests on.'),
    gate: z.object({ promote: z.boolean(), reason: z.string() }).nullable(),
    report: ReportSchema.nullable(),
  })
  .openapi('ModelVersion');

export const ModelSchema = z
  .object({
    lang: z.string(),
    kind: z.enum(TRAINED_KINDS),
    model: z.string(),
    live: z.string().describe('The id of the live version, or "bundled" if none of yours is.'),
    versions: z.array(VersionSchema).describe('The latest five, and the live one.'),
  })
  .openapi('Model');
