import type { Sentence } from '../../document/sentence.ts';
import type { Token } from '../../document/token.ts';

/** For each form that is not rare, three grades from 0 to 3, packed two bits each. */
export interface Frequencies {
  readonly forms: Int32Array;
  readonly grades: Uint8Array;
}

const MIN_COUNT = 4;
const MAX_FORMS = 8000;
/** The uses per million words that raise the grade of frequency. */
const FREQUENCY_STEPS: readonly number[] = [0, 200, 2000];

export const frequencyGrade = (grades: number): number => grades & 3;
export const lowerCaseGrade = (grades: number): number => (grades >> 2) & 3;
export const initialGrade = (grades: number): number => grades >> 4;

export const isCapitalised = ({ form }: Token): boolean => form[0] !== form[0]?.toLowerCase();

const gradeShare = (part: number, whole: number): number => (whole === 0 ? 0 : Math.round((3 * part) / whole));

/** Grades each form's frequency, its share of lower-case uses, and the share of its capitals that open a sentence. */
export function countForms(sentences: readonly Sentence[], base?: Frequencies): Frequencies {
  const counts = new Map<number, { all: number; capitalised: number; initial: number }>();
  let words = 0;
  for (const { tokens } of sentences) {
    words += tokens.length;
    tokens.forEach((token, at) => {
      const count = counts.get(token.formHash) ?? { all: 0, capitalised: 0, initial: 0 };
      counts.set(token.formHash, count);
      count.all++;
      count.capitalised += Number(isCapitalised(token));
      count.initial += Number(at === 0 && isCapitalised(token));
    });
  }
  const grades = gradesByForm(base);
  const common = [...counts].filter(([, { all }]) => all >= MIN_COUNT).sort((a, b) => b[1].all - a[1].all);
  for (const [form, { all, capitalised, initial }] of common.slice(0, MAX_FORMS)) {
    const frequency = FREQUENCY_STEPS.filter((step) => (1e6 * all) / words >= step).length;
    const packed = frequency | (gradeShare(all - capitalised, all) << 2) | (gradeShare(initial, capitalised) << 4);
    if (!grades.has(form)) grades.set(form, packed);
  }
  return { forms: Int32Array.from(grades.keys()), grades: Uint8Array.from(grades.values()) };
}

export function gradesByForm(frequencies?: Frequencies): Map<number, number> {
  return new Map(Array.from(frequencies?.forms ?? [], (form, at) => [form, frequencies?.grades[at] ?? 0]));
}
