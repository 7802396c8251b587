import { Command } from 'commander';
import { LimitError } from '../lib/document/errors.ts';
import { formatTable } from '../lib/evaluation/table.ts';
import { decodeText, openBytes } from '../lib/formats/decode.ts';
import { inert } from '../lib/formats/inert.ts';
import { readLines } from '../lib/formats/lines.ts';
import { LIST_NAMES, type ListName } from '../lib/lvc/lists.ts';
import { getLists } from '../lib/service/lvcs/get-lists.ts';
import { MAX_LIST_ENTRIES, resetList, setList } from '../lib/service/lvcs/lists.ts';
import { checkInput, nameOfInput, STANDARD_INPUT } from './input.ts';
import { say } from './messages.ts';
import { anyLangOption, choiceArgument, encodingOption, examples } from './options.ts';
import { writeOutput } from './output.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

interface ListFlags extends StoreFlags {
  readonly lang: string;
  readonly encoding?: string;
  readonly output?: string;
  readonly json?: boolean;
}

async function show(flags: ListFlags): Promise<void> {
  const lists = await getLists({ lang: flags.lang, store: openStoreOf(flags) });
  const rows = lists.map(({ name, origin, entries }) => [name, origin, String(entries.length)]);
  process.stdout.write(flags.json ? `${JSON.stringify(lists)}\n` : formatTable(['list', 'from', 'entries'], rows));
}

async function exportList(name: ListName, flags: ListFlags): Promise<void> {
  const lists = await getLists({ lang: flags.lang, store: openStoreOf(flags) });
  const entries = lists.find((list) => list.name === name)?.entries ?? [];
  await writeOutput(
    entries.map((entry) => `${inert(entry)}\n`),
    flags.output,
  );
}

/** A spreadsheet may add quotation marks and empty cells to a column. */
const entryOfLine = (line: string): string => line.replace(/^"(.*)"/, '$1').replace(/(?<![\s,;])[\s,;]+$/, '');

async function set(name: ListName, path: string, flags: ListFlags): Promise<void> {
  await checkInput(path);
  const file = nameOfInput(path);
  const text = decodeText(path === STANDARD_INPUT ? process.stdin : openBytes(path), {
    file,
    encoding: flags.encoding,
  });
  const entries: string[] = [];
  for await (const lines of readLines(text, file)) {
    for (const line of lines) if (!/^[\s,;]*(#\s|#?$)/.test(line)) entries.push(entryOfLine(line));
    if (entries.length > MAX_LIST_ENTRIES)
      throw new LimitError(`${file}: a list may have ${MAX_LIST_ENTRIES} entries.`);
  }
  const list = await setList(name, entries, flags);
  say(`your list of ${name} is in use. Entries: ${list.entries.length}.`);
}

async function reset(name: ListName, flags: ListFlags): Promise<void> {
  say(
    (await resetList(name, flags))
      ? `the bundled list of ${name} is in use again.`
      : `the store has no list of ${name}.`,
  );
}

const EXAMPLES = {
  show: 'lexema lists --lang hu',
  export: 'lexema lists export light-verbs --lang hu -o verbs.txt',
  set: 'lexema lists set light-verbs verbs.txt --lang hu',
  reset: 'lexema lists reset light-verbs --lang hu',
};

export function listsCommand(): Command {
  const lists = new Command('lists')
    .description('see and replace the word lists that find light verb constructions')
    .addHelpText('after', examples(...Object.values(EXAMPLES)));
  const add = (name: keyof typeof EXAMPLES, description: string): Command =>
    lists
      .command(name, { isDefault: name === 'show' })
      .description(description)
      .addOption(anyLangOption())
      .addOption(storeOption())
      .addHelpText('after', examples(EXAMPLES[name]));
  const addForOne = (name: keyof typeof EXAMPLES, description: string): Command =>
    add(name, description).addArgument(choiceArgument('<list>', 'the name of the list', LIST_NAMES));
  add('show', 'say how long each list is, and whose').option('--json', 'print the lists whole, as JSON').action(show);
  addForOne('export', 'print a list, an entry a line')
    .option('-o, --output <file>', 'write to a file')
    .action(exportList);
  addForOne('set', 'replace a list')
    .argument('<file>', 'an entry a line; - reads standard input')
    .addOption(encodingOption())
    .action(set);
  addForOne('reset', 'go back to the bundled list').action(reset);
  return lists;
}
