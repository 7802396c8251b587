import type { Tag } from '../../document/tag.ts';

/*
 * All that depends on a word form alone, kept as integers in one array: as objects, the forms of a corpus spread over
 * so much memory that reaching them costs more than scoring them. A word, or a reading, is a place in that array.
 */

export const WordField = {
  /** Hash of the clean form in lower case. */
  hash: 0,
  shape: 1,
  /** Hash of the last three letters. */
  ending: 2,
  /** Hash of the categories that the form is likely to have. */
  ambiguity: 3,
  /** 1 if the text differs from its clean form. */
  untidy: 4,
  readingCount: 5,
} as const;
const WORD_SIZE = 6;

export const ReadingField = {
  /** The tag's number, above a byte that holds the reading's improbability given the form alone. */
  tagAndPrior: 0,
  rule: 1,
  lemmaHash: 2,
  /** The lemma's place in `strings`, SAME_TEXT, or 0 until it is first needed. */
  lemma: 3,
} as const;
const READING_SIZE = 4;

export const SAME_TEXT: number = -1;
const PRIOR_STEPS = 16;

export const readingAt = (word: number, index: number): number => word + WORD_SIZE + index * READING_SIZE;

export class WordRecords {
  fields: Int32Array = new Int32Array(1 << 16);
  strings: string[] = [''];
  /** Place 0 stays empty, and stands for the edge of a sentence. */
  private end: number = readingAt(0, 1);
  private readonly tags: readonly Tag[];

  constructor(tags: readonly Tag[]) {
    this.tags = tags;
  }

  get size(): number {
    return this.end;
  }

  clear(): void {
    this.end = readingAt(0, 1);
    this.strings = [''];
  }

  addWord(hash: number, shape: number, ending: number): number {
    const word = this.allocate(WORD_SIZE);
    this.fields[word + WordField.hash] = hash;
    this.fields[word + WordField.shape] = shape;
    this.fields[word + WordField.ending] = ending;
    this.fields[word + WordField.untidy] = 0;
    this.fields[word + WordField.readingCount] = 0;
    return word;
  }

  /** Adds a reading to the word that was added last. */
  addReading(word: number, rule: number, tagId: number, lemmaHash: number, prior: number): void {
    const reading = this.allocate(READING_SIZE);
    this.fields[reading + ReadingField.tagAndPrior] = (tagId << 8) | Math.min(255, Math.round(-prior * PRIOR_STEPS));
    this.fields[reading + ReadingField.rule] = rule;
    this.fields[reading + ReadingField.lemmaHash] = lemmaHash;
    this.fields[reading + ReadingField.lemma] = 0;
    this.fields[word + WordField.readingCount]++;
  }

  /** Keeps a copy, since a slice would keep alive the whole chunk of input that it came from. */
  addString(text: string): number {
    return this.strings.push(` ${text}`.slice(1)) - 1;
  }

  readingCount(word: number): number {
    return this.fields[word + WordField.readingCount];
  }

  /** Best first. */
  readings(word: number): number[] {
    return Array.from({ length: this.readingCount(word) }, (_, index) => readingAt(word, index));
  }

  tagId(reading: number): number {
    return this.fields[reading + ReadingField.tagAndPrior] >> 8;
  }

  tag(reading: number): Tag {
    return this.tags[this.tagId(reading)];
  }

  /** Log probability, given the form alone. */
  prior(reading: number): number {
    return -(this.fields[reading + ReadingField.tagAndPrior] & 255) / PRIOR_STEPS;
  }

  lemmaHash(reading: number): number {
    return this.fields[reading + ReadingField.lemmaHash];
  }

  private allocate(size: number): number {
    if (this.end + size > this.fields.length) {
      const larger = new Int32Array(2 * this.fields.length);
      larger.set(this.fields);
      this.fields = larger;
    }
    this.end += size;
    return this.end - size;
  }
}
