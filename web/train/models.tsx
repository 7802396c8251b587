import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app-context.ts';
import { Empty, ErrorNotice, Loading } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import { collect } from '../pages.ts';
import { useAsync } from '../use-async.ts';
import { ModelDetails } from './model-details.tsx';
import { MODEL_MESSAGES } from './model-messages.ts';
import { RUN_MESSAGES } from './run-messages.ts';
import type { Model } from './types.ts';

interface Props {
  /** Changes when a run ends. */
  readonly revision: string;
  onRun(): void;
}

const lastTrained = (models: readonly Model[]): Model =>
  models.reduce((last, model) => (model.versions[0].trainedAt > last.versions[0].trainedAt ? model : last));

export function Models({ revision, onRun }: Props): JSX.Element {
  const { client, lang } = useApp();
  const [t, { lvc }] = [useMessages(MODEL_MESSAGES), useMessages(RUN_MESSAGES)];
  const [chosen, choose] = useState<string>();
  const { value, error, reload } = useAsync(() => collect((after) => client.listModels({ lang, after })), [revision]);

  if (error) return <ErrorNotice error={error} retry={reload} />;
  if (!value) return <Loading />;
  const models = value.items.toSorted((a, b) => a.model.localeCompare(b.model, lang));
  if (models.length === 0) {
    return (
      <Empty title={t.noModels}>
        {t.noModelsHint} <a href="#/label">{t.goLabel}</a>
      </Empty>
    );
  }
  const shown = models.find(({ model }) => model === chosen) ?? lastTrained(models);
  const picker = (
    <label class="field">
      <span>{t.models}</span>
      <select value={shown.model} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {models.map(({ kind, model }) => (
          <option key={model} value={model}>
            {kind === 'lvc' ? lvc : model}
          </option>
        ))}
      </select>
    </label>
  );
  const rolledBack = (): void => {
    reload();
    onRun();
  };
  return <ModelDetails model={shown} picker={picker} onRollBack={rolledBack} />;
}
