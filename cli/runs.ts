import { Command } from 'commander';
import { InputError } from '../lib/document/errors.ts';
import { formatTable } from '../lib/evaluation/table.ts';
import { inert } from '../lib/formats/inert.ts';
import type { RunDetails } from '../lib/service/training/run-views.ts';
import type { Store } from '../lib/storage/store.ts';
import { anyLangOption, examples } from './options.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

const RUNS_SHOWN = 50;

interface RunsFlags extends StoreFlags {
  readonly lang?: string;
  readonly start?: boolean;
  readonly json?: boolean;
}

function formatRun({ id, status, error, progress, models }: RunDetails): string {
  const lines = models.map(({ model, outcome, reason = '' }) => inert(`${model}: ${outcome}. ${reason}`.trim()));
  return `${[`${id} ${status}: ${error ?? `${progress.done} of ${progress.total} done.`}`, ...lines].join('\n')}\n`;
}

async function runHere(store: Store, lang: string | undefined): Promise<string> {
  if (lang === undefined) throw new InputError('--start needs a language. Add --lang.');
  const { requestRun } = await import('../lib/service/training/runs.ts');
  const { runInOrder } = await import('../lib/service/training/run-in-order.ts');
  const startTraining = async (run: { id: string; lang: string }): Promise<void> => {
    if ((await runInOrder(store, run)).status === 'failed') process.exitCode = 1;
  };
  return (await requestRun(store, { startTraining }, lang, 'request')).id;
}

async function showRuns(given: string | undefined, flags: RunsFlags): Promise<void> {
  if (flags.start && given !== undefined) throw new InputError('--start makes a new run. Leave out the id.');
  const { getRun, listRuns } = await import('../lib/service/training/run-views.ts');
  const store = openStoreOf(flags);
  const print = (value: object, text: string): void =>
    void process.stdout.write(flags.json ? `${JSON.stringify(value, null, 2)}\n` : text);
  const id = flags.start ? await runHere(store, flags.lang) : given;
  if (id !== undefined) {
    const run = await getRun(store, id);
    return print(run, formatRun(run));
  }
  const { items } = await listRuns(store, { lang: flags.lang, limit: RUNS_SHOWN });
  const rows = items.map((run) => [run.id, run.lang, run.createdAt, run.trigger, `${run.planned ?? '-'}`, run.status]);
  print(items, formatTable(['run', 'lang', 'created', 'trigger', 'models', 'status'], rows));
}

export function runsCommand(): Command {
  return new Command('runs')
    .description('list the latest training runs, show one, or run one')
    .argument('[id]', "a run, to see each model's outcome")
    .option('--start', 'train, check and publish the stale models on this computer, and wait')
    .addOption(anyLangOption().makeOptionMandatory(false))
    .addOption(storeOption())
    .option('--json', 'print JSON')
    .addHelpText('after', examples('lexema runs', 'lexema runs --start --lang hu'))
    .action(showRuns);
}
