import { z } from '@hono/zod-openapi';
import { READABLE } from '../../formats/registry.ts';
import { JOB_STATUSES } from '../../service/jobs/job-records.ts';
import { JOB_OUTPUTS } from '../../service/jobs/options.ts';
import { MAX_LISTED } from '../../service/jobs/summary.ts';
import { STAGES } from '../../service/pipeline.ts';
import { ModelLangSchema } from './models-schemas.ts';
import { lvcCategory } from './shared.ts';
import { TagRequestSchema } from './tag-schemas.ts';

const time = z.iso.datetime();
const link = z.string().describe("Send it no key. It may be relative to the API's address.");
const BOUNDED = `The most frequent first, at most ${MAX_LISTED}.`;

export const JobRequestSchema = z
  .strictObject({
    ...TagRequestSchema.omit({ text: true }).shape,
    lang: ModelLangSchema,
    name: z.string().max(1000).describe("The file's name."),
    from: z.enum(READABLE).optional().describe("By default that of the name's extension, else text."),
    to: z.enum(JOB_OUTPUTS).optional().describe("By default the input's format, and conllu for text."),
    columns: z.array(z.string().max(100)).max(200).optional().describe("A vertical file's columns, in order."),
    encoding: z.string().max(40).optional().describe('Such as windows-1250; utf-8 by default.'),
    stages: z.array(z.enum(STAGES)).min(1).max(STAGES.length).optional().describe('All by default.'),
    reanalyse: z.boolean().optional().describe('Predict even what the input supplies.'),
  })
  .openapi('JobRequest', { example: { lang: 'hu', name: 'corpus.txt.gz' } });

const StartedJobSchema = z.object({ id: z.string(), status: z.enum(JOB_STATUSES) });

export const CreatedJobSchema = StartedJobSchema.extend({
  upload: z.object({ url: link, method: z.literal('PUT'), expiresAt: time, maxBytes: z.int() }),
}).openapi('CreatedJob');

export const ListedJobSchema = StartedJobSchema.extend({
  lang: z.string(),
  name: z.string(),
  key: z.string().describe('Where the input is, under inbox/.'),
  from: z.string(),
  to: z.string(),
  bytes: z.int().optional(),
  createdAt: time,
  startedAt: time.optional(),
  finishedAt: time.optional(),
  error: z.string().optional(),
}).openapi('ListedJob');

const SummarySchema = z
  .object({
    format: z.int(),
    counts: z.object({
      words: z.int().describe('Tokens, punctuation included.'),
      sentences: z.int(),
      senses: z.int().describe('The words that have a sense.'),
      lemmas: z.int().describe('Their distinct lemmas.'),
      lvcs: z.int(),
      lvcTypes: z.int(),
      shards: z.int(),
    }),
    senses: z
      .array(
        z.object({
          lemma: z.string(),
          count: z.int(),
          senses: z.array(z.object({ id: z.string(), gloss: z.string(), count: z.int() })),
        }),
      )
      .describe(BOUNDED),
    lvcs: z
      .array(
        z.object({
          lemma: z.string(),
          category: lvcCategory,
          frequency: z.int(),
          logDice: z.number(),
          examples: z.array(z.string()),
        }),
      )
      .describe(BOUNDED),
    lvcUndercount: z
      .int()
      .describe('0, unless rare types were dropped for room: then the most that a frequency lacks.'),
    warnings: z.array(z.string()).describe('The first things that were odd about the input.'),
    models: z.record(z.string(), z.string()),
    time: z.object({
      startedAt: time,
      finishedAt: time,
      seconds: z.number(),
      taggingSeconds: z.number().describe('Summed over the workers.'),
    }),
  })
  .openapi('JobSummary');

export const JobSchema = ListedJobSchema.extend({
  progress: z.object({ done: z.int(), total: z.int().describe('Provisional while the job is planning.') }),
  summary: SummarySchema.optional(),
  download: z.object({ url: link, key: z.string(), bytes: z.int() }).optional(),
}).openapi('Job');
