import { Command } from 'commander';
import { type Cell, formatTable } from '../lib/evaluation/table.ts';
import { inert } from '../lib/formats/inert.ts';
import type { VersionView } from '../lib/service/training/versions.ts';
import { say } from './messages.ts';
import { anyLangOption, examples } from './options.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

const MODEL = 'lvc, a lemma, or a lemma and its part of speech, as in "bank NOUN"';
const PAGE = 100;

interface Flags extends StoreFlags {
  readonly lang: string;
  readonly json?: boolean;
}

async function allPages<Item>(read: (after?: string) => Promise<{ items: Item[]; next?: string }>): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | undefined;
  do {
    const page = await read(after);
    items.push(...page.items);
    after = page.next;
  } while (after !== undefined);
  return items;
}

function rowOf(model: string, { id, trainedAt, annotations, report, live, gate }: VersionView): Cell[] {
  const state = live ? 'live' : gate?.promote === false ? 'rejected' : '';
  return [inert(model), id, trainedAt, `${annotations}`, report?.score ?? null, report?.baseline.score ?? null, state];
}

async function showVersions(model: string | undefined, flags: Flags): Promise<void> {
  const { listModels, listVersions } = await import('../lib/service/training/versions.ts');
  const store = openStoreOf(flags);
  const models =
    model === undefined
      ? await allPages((after) => listModels(store, flags.lang, { limit: PAGE, after }))
      : [
          {
            model,
            versions: await allPages((after) => listVersions(store, flags.lang, model, { limit: PAGE, after })),
          },
        ];
  const rows = models.flatMap(({ model, versions }) => versions.map((version) => rowOf(model, version)));
  const header = ['model', 'version', 'trained', 'annotations', 'score', 'baseline', 'state'];
  process.stdout.write(flags.json ? `${JSON.stringify(models, null, 2)}\n` : formatTable(header, rows));
}

export function versionsCommand(): Command {
  return new Command('versions')
    .description('list the latest versions of your models, or every version of one')
    .argument('[model]', MODEL)
    .addOption(anyLangOption())
    .addOption(storeOption())
    .option('--json', 'print JSON, with confusion tables and learning curves')
    .addHelpText('after', examples('lexema versions --lang hu', 'lexema versions kar --lang hu --json'))
    .action(showVersions);
}

export function rollbackCommand(): Command {
  return new Command('rollback')
    .description('go back to an earlier version of a model, until it has new annotations')
    .argument('<model>', MODEL)
    .argument('[version]', 'an id from "lexema versions", or bundled; by default the one before the live one')
    .addOption(anyLangOption())
    .addOption(storeOption())
    .addHelpText('after', examples('lexema rollback kar --lang hu', 'lexema rollback lvc bundled --lang en'))
    .action(async (model: string, version: string | undefined, flags: Flags): Promise<void> => {
      const { rollBack } = await import('../lib/service/training/rollback.ts');
      const done = await rollBack(openStoreOf(flags), { lang: flags.lang, model, version });
      say(`${done.model} is rolled back to ${done.live}, until it has new annotations.`);
      if (done.needsRebuilding) say(`that version must be rebuilt: run "lexema runs --start --lang ${flags.lang}".`);
    });
}
