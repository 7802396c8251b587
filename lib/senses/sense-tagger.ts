import type { Sentence, SentenceBatches } from '../document/sentence.ts';
import type { WordVectors } from '../learning/word-vectors.ts';
import { Catalogue, type SenseSource } from './catalogue.ts';
import { Context, type Span } from './context.ts';
import { Decider, type Question } from './decide.ts';
import { MAX_WINDOW } from './features.ts';
import { correctLemma, type Lemmatiser, SetMembers } from './lemma-sets.ts';
import type { SenseModel } from './model.ts';
import { isPersonalName } from './names.ts';

export interface SenseOptions {
  readonly evidence?: boolean;
  /** A word whose best sense is less likely than this gets none, and keeps the tagger's lemma. */
  readonly minProbability?: number;
}

interface OpenQuestion extends Question {
  readonly name: string;
  /** Its sentence's number in the stream. */
  readonly sentenceNumber: number;
  model: SenseModel | undefined;
}

/** Gives senses to a stream of tagged sentences. The result does not depend on how the stream is batched. */
export class SenseTagger {
  private readonly source: SenseSource;
  private readonly catalogue: Catalogue;
  private readonly members: SetMembers;
  private readonly decider: Decider;

  constructor(source: SenseSource, lemmatiser: Lemmatiser, vectors: WordVectors) {
    this.decider = new Decider(vectors);
    this.source = source;
    this.catalogue = new Catalogue(source.entries);
    this.members = new SetMembers(lemmatiser);
  }

  async *run(batches: SentenceBatches, options: SenseOptions = {}): AsyncGenerator<Sentence[]> {
    const context = new Context();
    const open: OpenQuestion[] = [];
    const held: Sentence[] = [];
    let released = 0;
    for await (const batch of batches) {
      const firstNew = open.length;
      for (const sentence of batch) {
        this.ask(sentence, context.append(sentence), context.document, released + held.length, open);
        held.push(sentence);
      }
      await this.attachModels(open.slice(firstNew));
      const waiting = open.findIndex((question) => needsMoreText(question, context));
      this.answer(open.splice(0, waiting < 0 ? open.length : waiting), context, options);
      context.forgetBefore((open[0]?.position ?? context.end) - MAX_WINDOW);
      const ready = held.splice(0, open.length > 0 ? open[0].sentenceNumber - released : held.length);
      released += ready.length;
      if (ready.length > 0) yield ready;
    }
    this.answer(open, context, options);
    if (held.length > 0) yield held;
  }

  private ask(
    { tokens }: Sentence,
    sentence: Span,
    document: Span,
    sentenceNumber: number,
    open: OpenQuestion[],
  ): void {
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at];
      const entry = this.catalogue.entryOf(token);
      if (!entry || token.sense !== undefined) continue;
      const hasNameSense = entry.spellings !== undefined && entry.upos.includes('PROPN');
      if (!hasNameSense && isPersonalName(tokens, at)) continue;
      const members = entry.lexemes.length > 1 ? this.members.of(token, entry) : undefined;
      if (members && members.length < 2) continue;
      const position = sentence.start + at;
      open.push({ position, sentence, document, members, name: entry.name, sentenceNumber, model: undefined });
    }
  }

  private async attachModels(questions: readonly OpenQuestion[]): Promise<void> {
    if (questions.length === 0) return;
    const names = [...new Set(questions.map(({ name }) => name))];
    const models = new Map((await this.source.load(names)).map((model, i) => [names[i], model]));
    for (const question of questions) question.model = models.get(question.name);
  }

  private answer(questions: readonly OpenQuestion[], context: Context, options: SenseOptions): void {
    const { evidence = false, minProbability = 0 } = options;
    for (const question of questions) {
      const answer = question.model && this.decider.decide(question.model, context, question, evidence);
      if (!answer || answer.sense.probability < minProbability) continue;
      const token = context.tokenAt(question.position);
      token.sense = answer.sense;
      if (question.members) correctLemma(token, answer.lemma);
    }
  }
}

function needsMoreText({ position, document, model }: OpenQuestion, context: Context): boolean {
  if (document !== context.document || !model) return false;
  return position + model.features.wideWindow >= document.end;
}
