import type { JSX } from 'preact';
import type { Job } from '../../lib/client/index.ts';
import { useApp } from '../app-context.ts';
import { Bar } from '../components/bar.tsx';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { MESSAGES } from './messages.ts';

export type JobSummary = NonNullable<Job['summary']>;

/** An example has the words of its LVC in square brackets. */
const marked = (example: string): (string | JSX.Element)[] =>
  example.split(/\[([^[\]\s]+)\]/).map((part, at) => (at % 2 === 1 ? <mark key={at}>{part}</mark> : part));

export function LvcTable({ lvcs }: Pick<JobSummary, 'lvcs'>): JSX.Element {
  const { lang } = useApp();
  const t = useMessages(MESSAGES);
  const { count, decimal } = useFigures();
  return (
    <table class="table corpora-lvcs">
      <thead>
        <tr>
          <th scope="col">{t.construction}</th>
          <th scope="col" class="number">
            {t.frequency}
          </th>
          <th scope="col" class="number">
            logDice
          </th>
        </tr>
      </thead>
      <tbody>
        {lvcs.map(({ lemma, category, frequency, logDice, examples }) => (
          <tr key={lemma}>
            <td>
              <b class="text" lang={lang}>
                {lemma}
              </b>{' '}
              {category === 'LVC.cause' && <span class="badge">{t.causative}</span>}
              <p lang={lang}>{marked(examples.at(0) ?? '')}</p>
            </td>
            <td class="number">{count(frequency)}</td>
            <td class="number muted">{decimal(logDice)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SenseList({ lemmas }: { lemmas: JobSummary['senses'] }): JSX.Element {
  const { lang } = useApp();
  const { count, percent } = useFigures();
  return (
    <ul class="corpora-senses">
      {lemmas.map(({ lemma, count: total, senses }) => (
        <li key={lemma}>
          <p>
            <b class="text" lang={lang}>
              {lemma}
            </b>{' '}
            <span class="hint">{count(total)}×</span>
          </p>
          <ul>
            {senses.map((sense) => (
              <li key={sense.id}>
                <span>
                  {sense.id} <span class="hint">{sense.gloss}</span>
                </span>
                <Bar share={sense.count / total} />
                <span class="number">{percent(Math.round((100 * sense.count) / total))}</span>
                <span class="number hint">{count(sense.count)}×</span>
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
