import type { JSX } from 'preact';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { verdictOn } from './curve-verdict.ts';
import { MODEL_MESSAGES } from './model-messages.ts';
import type { Report } from './types.ts';

const PLOT = { left: 48, right: 372, top: 22, bottom: 142 };
const STEP = 20;

export function LearningCurve({ report }: { report: Report }): JSX.Element {
  const t = useMessages(MODEL_MESSAGES);
  const { count, percent } = useFigures();
  const { learningCurve: points, baseline } = report;
  const lowest = Math.min(baseline.score, ...points.map(({ score }) => score));
  const floor = Math.max(0, Math.floor((lowest - 1) / STEP) * STEP);
  const most = Math.max(1, ...points.map(({ annotations }) => annotations));
  const x = (labels: number): number => PLOT.left + ((PLOT.right - PLOT.left - 20) * labels) / most;
  const y = (score: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (score - floor)) / (100 - floor);
  const ticks = Array.from({ length: (100 - floor) / STEP + 1 }, (_, at) => floor + at * STEP);
  const inWords = points.map(({ annotations, score }) => t.curvePoint(count(annotations), percent(score))).join('; ');
  return (
    <section class="card stack">
      <h3>{t.curve}</h3>
      <p>{t.verdict[verdictOn(report)]}</p>
      <svg class="train-curve" viewBox="0 0 380 182" role="img" aria-label={inWords}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line class="train-grid" x1={PLOT.left} x2={PLOT.right} y1={y(tick)} y2={y(tick)} />
            <text x={PLOT.left - 6} y={y(tick) + 4} text-anchor="end">
              {percent(tick)}
            </text>
          </g>
        ))}
        <line class="train-baseline" x1={PLOT.left} x2={PLOT.right} y1={y(baseline.score)} y2={y(baseline.score)} />
        <text class="train-halo" x={PLOT.left + 2} y={y(baseline.score) - 5}>
          {t.baselineShort}
        </text>
        <polyline points={points.map(({ annotations, score }) => `${x(annotations)},${y(score)}`).join(' ')} />
        {points.map(({ annotations, score }) => (
          <g key={annotations} text-anchor="middle">
            <circle cx={x(annotations)} cy={y(score)} r="4" />
            <text class="train-point train-halo" x={x(annotations)} y={y(score) - 10}>
              {percent(score)}
            </text>
            <text x={x(annotations)} y={PLOT.bottom + 17}>
              {count(annotations)}
            </text>
          </g>
        ))}
        <text x={(PLOT.left + PLOT.right) / 2} y={PLOT.bottom + 35} text-anchor="middle">
          {t.curveAxis}
        </text>
      </svg>
    </section>
  );
}
