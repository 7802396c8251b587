import { z } from '@hono/zod-openapi';
import { LINE_MODES } from '../../grammar/tokeniser/segment.ts';
import { LANGUAGE_CODES } from '../../languages/index.ts';
import { LIMITS } from '../limits.ts';
import { ROUTE_LIMITS } from './route-limits.ts';

export const TagRequestSchema = z
  .strictObject({
    lang: z.enum(LANGUAGE_CODES),
    text: z
      .string()
      .describe(
        `At most ${LIMITS.characters} UTF-16 units and ${LIMITS.tokens} tokens (${LIMITS.tokensWithEvidence} with evidence).`,
      ),
    lines: z
      .enum(LINE_MODES)
      .optional()
      .describe('What a line is. By default a line break is a space, and a blank line ends a sentence.'),
    evidence: z.boolean().optional().describe('Say what in the context spoke for each sense. Off by default.'),
    minProbability: z
      .number()
      .min(0)
      .max(1)
      .optional()
      .describe('A word whose likeliest sense is less probable than this gets none.'),
    lvcMethod: z
      .string()
      .max(200)
      .optional()
      .describe('classifier, crf, dictionary, verb-object or a rule expression.'),
    offsets: z.enum(['utf-16', 'code-points']).optional().describe('The unit of offsets; utf-16 by default.'),
  })
  .openapi('TagRequest', { example: { lang: 'hu', text: 'A jogi kar döntést hozott.' } });

const offset = z.int().nonnegative().describe('An offset into the text as given.');
const position = z.int().nonnegative().describe("A 0-based position in the sentence's tokens.");
const probability = z.number().min(0).max(1);
const senseChoice = { id: z.string(), gloss: z.string(), probability };

const EvidenceSchema = z
  .object({
    kind: z.string(),
    value: z.string(),
    weight: z.number(),
    spans: z.array(z.tuple([offset, offset])),
  })
  .openapi('Evidence');

const SenseSchema = z
  .object({ ...senseChoice, alternatives: z.array(z.object(senseChoice)), evidence: z.array(EvidenceSchema) })
  .openapi('Sense');

const TokenSchema = z
  .object({
    text: z.string(),
    start: offset,
    end: offset,
    lemma: z.string(),
    lexeme: z.string().optional().describe('The dictionary entry, where it differs from the lemma.'),
    upos: z.string(),
    feats: z.string().describe('Universal Dependencies features; empty for none.'),
    head: position.nullable().optional(),
    deprel: z.string().optional(),
    sense: SenseSchema.optional(),
  })
  .openapi('Token');

const LvcSchema = z
  .object({
    tokens: z.array(position),
    lemma: z.string(),
    category: z.enum(['LVC.full', 'LVC.cause']),
    probability,
  })
  .openapi('Lvc');

const SentenceSchema = z
  .object({ start: offset, end: offset, tokens: z.array(TokenSchema), lvcs: z.array(LvcSchema) })
  .openapi('Sentence');

export const TaggedTextSchema = z
  .object({
    lang: z.enum(LANGUAGE_CODES),
    models: z.record(z.string(), z.string()).describe('The version of each model used.'),
    sentences: z.array(SentenceSchema),
  })
  .openapi('TaggedText');

export const TagBatchSchema = z
  .strictObject({
    ...TagRequestSchema.omit({ text: true }).shape,
    texts: z
      .array(z.string())
      .describe(`At most ${ROUTE_LIMITS.batchTexts}. Together they have the limits of one text.`),
  })
  .openapi('TagBatch', { example: { lang: 'en', texts: ['She took a walk.', 'The bank was closed.'] } });
