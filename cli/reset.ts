import { Command } from 'commander';
import { MODEL_KINDS, type ModelKindName } from '../lib/service/models/sentence-records.ts';
import { say } from './messages.ts';
import { anyLangOption, choiceArgument, examples } from './options.ts';
import { type StoreFlags, storeOption } from './store.ts';

export function resetCommand(): Command {
  return new Command('reset')
    .description('stop using your own LVC model or grammar; the store keeps its sentences')
    .addArgument(choiceArgument('<model>', 'the model to give up', MODEL_KINDS))
    .addOption(anyLangOption())
    .addOption(storeOption())
    .addHelpText('after', examples('lexema reset grammar --lang hu'))
    .action(async (kind: ModelKindName, flags: StoreFlags & { lang: string }): Promise<void> => {
      const { resetModel } = await import('../lib/service/models/reset-model.ts');
      const model = `${kind} model for ${flags.lang}`;
      say((await resetModel(kind, flags)) ? `your ${model} is no longer used.` : `the store has no ${model}.`);
    });
}
