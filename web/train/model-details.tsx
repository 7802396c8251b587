import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Empty } from '../components/index.ts';
import { Status } from '../components/status.tsx';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { Confusion } from './confusion.tsx';
import { Evidence } from './evidence.tsx';
import { LearningCurve } from './learning-curve.tsx';
import { MODEL_MESSAGES } from './model-messages.ts';
import { ModelName } from './model-name.tsx';
import { Score } from './score.tsx';
import type { Model, Version } from './types.ts';
import { Versions } from './versions.tsx';

interface Props {
  readonly model: Model;
  readonly picker: JSX.Element;
  onRollBack(): void;
}

export function ModelDetails({ model, picker, onRollBack }: Props): JSX.Element {
  const t = useMessages(MODEL_MESSAGES);
  const { count, time } = useFigures();
  const heading = useRef<HTMLHeadingElement>(null);
  const state = `${model.model} ${model.live}`;
  const [opened, open] = useState<{ state: string; version: Version }>();
  const usual = model.versions.find(({ live }) => live) ?? model.versions[0];
  const version = opened?.state === state ? opened.version : usual;
  const { report } = version;
  const isLive = version.id === model.live;

  function show(version: Version): void {
    open({ state, version });
    heading.current?.focus();
  }

  return (
    <section class="stack train-model" aria-labelledby="train-model">
      <header class="row spread">
        <div>
          <h2 id="train-model" ref={heading} tabIndex={-1}>
            <ModelName {...model} />
          </h2>
          <p class="row">
            <Status tone={isLive ? 'good' : 'plain'}>{isLive ? t.inUse : t.notInUse}</Status>
            <span class="muted">{`${time(version.trainedAt)} · ${t.labels(count(version.annotations))}`}</span>
          </p>
        </div>
        {picker}
      </header>
      {report ? (
        <>
          <div class="columns train-pair">
            <Score report={report} />
            <LearningCurve report={report} />
          </div>
          {report.confusion.length > 0 && <Confusion report={report} />}
        </>
      ) : (
        <Empty title={t.noReport}>{t.noReportHint}</Empty>
      )}
      {model.kind === 'senses' && <Evidence key={`${model.model} evidence`} model={model} />}
      <Versions key={model.model} model={model} onShow={show} onRollBack={onRollBack} />
    </section>
  );
}
