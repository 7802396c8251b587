const CALIBRATION_BINS = 10;

/** What a method said about one labelled line. */
export interface Outcome {
  /** The label, then any other sense that counts as right. */
  readonly right: readonly string[];
  /** Undefined if there was no answer, which counts as wrong. */
  readonly predicted?: string;
  readonly probability?: number;
  /** The kind of feature that spoke most for the answer. */
  readonly kind?: string;
}

export interface LemmaOutcomes {
  /** The lemma's most frequent sense. All its others are minority senses. */
  readonly majority: string | undefined;
  readonly outcomes: readonly Outcome[];
}

export interface SenseConfusion {
  readonly sense: string;
  readonly lines: number;
  readonly recall: number;
  /** The wrong answers, commonest first. null is no answer. */
  readonly takenFor: readonly { readonly sense: string | null; readonly lines: number }[];
}

/** Scores are in percent, but for the calibration error, and null where no line bears on them. */
export interface SenseScores {
  /** Over lines. */
  readonly micro: number | null;
  /** The mean over lemmas. */
  readonly macro: number | null;
  readonly calibrationError: number | null;
  /** Over the lines of minority senses, and as the mean over those senses. */
  readonly minorityRecall: { readonly lines: number; readonly micro: number | null; readonly macro: number | null };
  readonly decidedBy: readonly { readonly kind: string; readonly lines: number; readonly accuracy: number }[];
}

const isRight = ({ right, predicted }: Outcome): boolean => predicted !== undefined && right.includes(predicted);
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number | null => (values.length > 0 ? sum(values) / values.length : null);

/** Largest group first. */
function groupsOf<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort((a, b) => b[1].length - a[1].length);
}

export function mostFrequent(senses: readonly string[]): string | undefined {
  return groupsOf(senses, (sense) => sense)[0]?.[0];
}

export function accuracyOf(outcomes: readonly Outcome[]): number {
  return (100 * outcomes.filter(isRight).length) / outcomes.length;
}

/** Expected calibration error: the mean gap between confidence and accuracy, in bins of equal width. */
export function calibrationError(outcomes: readonly Outcome[]): number | null {
  const rated = outcomes.filter(({ probability }) => probability !== undefined);
  if (rated.length === 0) return null;
  const gaps = new Array<number>(CALIBRATION_BINS).fill(0);
  for (const outcome of rated) {
    const { probability = 0 } = outcome;
    const bin = Math.min(CALIBRATION_BINS - 1, Math.floor(probability * CALIBRATION_BINS));
    gaps[bin] += probability - Number(isRight(outcome));
  }
  return sum(gaps.map(Math.abs)) / rated.length;
}

export function confusionOf(outcomes: readonly Outcome[]): SenseConfusion[] {
  return groupsOf(outcomes, ({ right }) => right[0]).map(([sense, own]) => {
    const wrong = groupsOf(
      own.filter((outcome) => !isRight(outcome)),
      ({ predicted }) => predicted ?? null,
    );
    const takenFor = wrong.map(([sense, { length }]) => ({ sense, lines: length }));
    return { sense, lines: own.length, recall: accuracyOf(own), takenFor };
  });
}

export function scoreSenses(lemmas: readonly LemmaOutcomes[]): SenseScores {
  const all = lemmas.flatMap(({ outcomes }) => outcomes);
  const minorities = lemmas.map(({ majority, outcomes }) =>
    outcomes.filter(({ right }) => majority === undefined || !right.includes(majority)),
  );
  const minority = minorities.flat();
  return {
    micro: all.length > 0 ? accuracyOf(all) : null,
    macro: mean(lemmas.map(({ outcomes }) => accuracyOf(outcomes))),
    calibrationError: calibrationError(all),
    minorityRecall: {
      lines: minority.length,
      micro: minority.length > 0 ? accuracyOf(minority) : null,
      macro: mean(minorities.flatMap(confusionOf).map(({ recall }) => recall)),
    },
    decidedBy: groupsOf(all, ({ kind }) => kind).flatMap(([kind, own]) =>
      kind === undefined ? [] : [{ kind, lines: own.length, accuracy: accuracyOf(own) }],
    ),
  };
}
