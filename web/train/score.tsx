import type { JSX } from 'preact';
import { Bar } from '../components/bar.tsx';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { MODEL_MESSAGES } from './model-messages.ts';
import type { Report } from './types.ts';

export function Score({ report: { metric, score, baseline, tested } }: { report: Report }): JSX.Element {
  const t = useMessages(MODEL_MESSAGES);
  const { count, decimal, percent } = useFigures();
  const lead = score - baseline.score;
  const comparison = Math.abs(lead) < 0.05 ? t.level : (lead > 0 ? t.above : t.below)(decimal(Math.abs(lead)));
  return (
    <section class="card stack train-score">
      <h3>{t.metric[metric]}</h3>
      <p>
        <strong class="train-figure">{percent(score)}</strong> {comparison}
      </p>
      <div class="train-measure">
        <span>{t.thisModel}</span> <b>{percent(score)}</b>
        <Bar share={score / 100} />
      </div>
      <div class="train-measure">
        <span>{t.baseline[metric]}</span> <b>{percent(baseline.score)}</b>
        <Bar share={baseline.score / 100} muted />
      </div>
      <p class="hint">{t.method(count(tested))}</p>
    </section>
  );
}
