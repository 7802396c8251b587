import { errorAtLine } from '../../document/errors.ts';
import { cleanLabel } from './fields.ts';
import { LINE_BREAK, type SourceFile, textOf } from './source.ts';

/** Lines of `item instance-id sense…`, where a sense may carry a `/weight` and `!!` starts a comment. */
export async function readKey(key: SourceFile): Promise<Map<string, string[]>> {
  const answers = new Map<string, string[]>();
  for (const [at, line] of (await textOf(key)).split(LINE_BREAK).entries()) {
    const [item, id, ...senses] = cleanLabel(line.split('!!')[0]).split(' ');
    if (item === '') continue;
    if (senses.length === 0) throw errorAtLine(key.file, at + 1, 'expected an item, an instance id and its senses.');
    answers.set(
      id,
      senses.map((sense) => sense.replace(/\/[\d.]+$/, '')),
    );
  }
  return answers;
}

/** The official scorer takes U (unassignable) and P (proper name) as senses like any other; a real one teaches more. */
export function realSensesFirst(answers: readonly string[]): string[] {
  const isMark = (answer: string): number => Number(answer === 'U' || answer === 'P');
  return [...new Set(answers)].filter((answer) => answer !== '').sort((a, b) => isMark(a) - isMark(b));
}
