import type { FeatureSettings } from '../senses/features.ts';
import type { SenseConfusion, SenseScores } from './senses.ts';
import { type Cell, formatTable } from './table.ts';

export const MOST_FREQUENT: string = 'most-frequent';

export interface LemmaReport {
  readonly lemma: string;
  readonly pos: string | null;
  readonly lines: number;
  readonly methods: Readonly<Record<string, { readonly accuracy: number; readonly confusion: SenseConfusion[] }>>;
}

export interface SenseReport {
  readonly lang: string;
  readonly models: Readonly<Record<string, string>>;
  /** Null where a test file was given. */
  readonly crossValidation: { readonly folds: number; readonly seed: number } | null;
  /** The lines that were scored. */
  readonly lines: number;
  /** The lines that were only trained on, beside each fold's own. */
  readonly extraLines: number;
  readonly methods: Readonly<Record<string, SenseScores & { readonly features?: FeatureSettings }>>;
  readonly lemmas: readonly LemmaReport[];
}

const nameOf = ({ lemma, pos }: LemmaReport): string => (pos ? `${lemma} ${pos}` : lemma);

function confusionTable({ lemmas }: SenseReport, method: string): string {
  const rows = lemmas.flatMap((lemma) =>
    lemma.methods[method].confusion.map((row) => ({ ...row, name: `${nameOf(lemma)}: ${row.sense}` })),
  );
  const mistakes = rows.map(({ takenFor }) =>
    takenFor.map(({ sense, lines }) => `${sense ?? '(no answer)'} ${lines}`).join(', '),
  );
  const table = formatTable(
    [`Confusion (${method})`, 'lines', 'recall'],
    rows.map(({ name, lines, recall }) => [name, `${lines}`, recall]),
  );
  const last = ['taken for', ...mistakes];
  return table
    .split('\n')
    .map((line, at) => `${line}  ${last[at] ?? ''}`.trimEnd())
    .join('\n');
}

function kindsTable({ methods, lines }: SenseReport): string {
  const learners = Object.entries(methods).filter(([name]) => name !== MOST_FREQUENT);
  const kinds = new Set(learners.flatMap(([, { decidedBy }]) => decidedBy.map(({ kind }) => kind)));
  const share = ({ decidedBy }: SenseScores, wanted: string): Cell => {
    const found = decidedBy.find(({ kind }) => kind === wanted);
    return found ? (100 * found.lines) / lines : null;
  };
  return formatTable(
    ['Decided by (% of lines)', ...learners.map(([name]) => name)],
    [...kinds].map((kind) => [kind, ...learners.map(([, scores]) => share(scores, kind))]),
  );
}

function accuracyTable({ methods, lemmas, lines }: SenseReport): string {
  const names = Object.keys(methods);
  const scores = Object.values(methods);
  const minority = `${scores[0].minorityRecall.lines}`;
  return formatTable(
    ['Accuracy (%)', 'lines', ...names],
    [
      ...lemmas.map((lemma) => [nameOf(lemma), `${lemma.lines}`, ...names.map((name) => lemma.methods[name].accuracy)]),
      ['', '', ...names.map(() => '')],
      ['Micro average', `${lines}`, ...scores.map(({ micro }) => micro)],
      ['Macro average', '', ...scores.map(({ macro }) => macro)],
      ['Minority recall, micro', minority, ...scores.map(({ minorityRecall }) => minorityRecall.micro)],
      ['Minority recall, macro', '', ...scores.map(({ minorityRecall }) => minorityRecall.macro)],
      ['Calibration error (0 to 1)', '', ...scores.map(({ calibrationError }) => calibrationError?.toFixed(3) ?? null)],
    ],
  );
}

/** The confusion shown is the last method's. The averages come last, where a terminal leaves them in view. */
export function formatSenseReport(report: SenseReport): string {
  const { crossValidation, extraLines, methods } = report;
  const method = crossValidation
    ? `${crossValidation.folds}-fold cross-validation, seed ${crossValidation.seed}`
    : 'Scored on the test file';
  const extra = extraLines > 0 ? `, with ${extraLines} extra training lines` : '';
  const last = Object.keys(methods).at(-1) ?? MOST_FREQUENT;
  return [confusionTable(report, last), kindsTable(report), accuracyTable(report), `${method}${extra}.\n`].join('\n');
}
