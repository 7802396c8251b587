import type { JSX } from 'preact';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { MODEL_MESSAGES } from './model-messages.ts';
import type { Report } from './types.ts';

type Row = Report['confusion'][number];

/** By the model's answer. A report names only the commonest wrong ones, and the rest are counted under null. */
function answersOf({ sense, lines, recall, takenFor }: Row): Map<string | null, number> {
  const answers = new Map(takenFor.filter(({ sense }) => sense !== null).map(({ sense, lines }) => [sense, lines]));
  answers.set(sense, Math.round((lines * recall) / 100));
  const rest = [...answers.values()].reduce((left, named) => left - named, lines);
  return rest > 0 ? answers.set(null, rest) : answers;
}

export function Confusion({ report: { confusion, metric } }: { report: Report }): JSX.Element {
  const t = useMessages(MODEL_MESSAGES);
  const { count, percent } = useFigures();
  const rows = confusion.map((row) => ({ ...row, answers: answersOf(row) }));
  const columns = [
    ...new Set([...rows.map(({ sense }) => sense), ...rows.flatMap(({ answers }) => [...answers.keys()])]),
  ];
  const nameOf = (sense: string | null): string => (metric === 'f1' && sense === 'none' ? t.noLvc : (sense ?? t.other));
  return (
    <section class="card stack">
      <h3 id="train-confusion">{t.confusion}</h3>
      <p class="hint">{t.confusionHint}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled from the keyboard */}
      <section class="table-scroll" tabIndex={0} aria-labelledby="train-confusion">
        <table class="table train-confusion">
          <thead>
            <tr>
              <th scope="col">{t.yourLabel}</th>
              {columns.map((sense) => (
                <th key={sense} scope="col">
                  <span>{nameOf(sense)}</span>
                </th>
              ))}
              <th scope="col">
                <span>{t.recall}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ sense, recall, answers }) => (
              <tr key={sense}>
                <th scope="row">{nameOf(sense)}</th>
                {columns.map((answer) => {
                  const lines = answers.get(answer) ?? 0;
                  const look = answer === sense ? 'train-right' : 'train-wrong';
                  return (
                    <td key={answer} class={lines > 0 ? look : 'muted'}>
                      {answer === sense && lines > 0 ? `✓ ${count(lines)}` : count(lines)}
                    </td>
                  );
                })}
                <td>{percent(recall)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </section>
  );
}
