import type { Output } from '../lib/formats/writer.ts';
import { type Helper, inParallel } from '../lib/service/shards/in-parallel.ts';
import { PAUSE, planShards } from '../lib/service/shards/plan.ts';
import type { Ending, Shard } from '../lib/service/shards/shard.ts';
import { TaggingThread } from '../lib/service/shards/thread.ts';
import { type TaggedShard, tagWithWarnings } from '../lib/service/shards/worker.ts';
import { formatOfInput, nameOfInput, textOfInput } from './input.ts';
import { markPauses } from './tag-pipe.ts';
import type { Run, Tagging } from './tag-run.ts';
import type { Target } from './tag-targets.ts';

interface Result extends TaggedShard {
  readonly endsInput: boolean;
}

/** With more cores than this, the main thread only plans and writes, and every core gets a worker. */
const FEW_JOBS = 4;

async function* shardsOf(targets: readonly Target[], { flags, open }: Run): AsyncGenerator<Shard> {
  const { lang, lines, columns } = flags;
  for (const { to, inputs } of targets) {
    let follows: Ending | undefined;
    for (const { path, size } of inputs) {
      const input = { file: nameOfInput(path), from: formatOfInput(path, flags.from), lines, columns };
      const options = { ...input, lang, to, codePoints: flags.offsets === 'code-points', follows };
      const text = textOfInput(path, { ...flags, bytes: open(path) });
      for await (const shard of planShards(size === undefined ? markPauses(text, PAUSE) : text, options)) {
        follows = shard.ending;
        yield shard;
      }
    }
  }
}

/** Every shard repeats a warning that one pass gives once, each with a line and a value of its own. */
const kindOf = (warning: string): string => warning.slice(warning.lastIndexOf('"') + 1);

/** The shards of all targets share one queue, so that a folder of small files keeps every core busy too. */
export function tagInParallel(targets: readonly Target[], run: Run, jobs: number): Tagging {
  const { flags, pipeline, writing, warn } = run;
  const threads = Array.from({ length: jobs > FEW_JOBS ? jobs : jobs - 1 }, () => new TaggingThread());
  for (const thread of threads) void thread.start({ ...flags, ...writing }, pipeline, warn);
  const helpers = threads.map(
    (thread): Helper<Shard, Result> => ({
      get isReady(): boolean {
        return thread.isReady;
      },
      run: async (shard) => ({ ...(await thread.run(shard)), endsInput: !shard.next }),
    }),
  );
  const results = inParallel(shardsOf(targets, run), {
    helpers,
    runHere: async (shard) => ({ ...(await tagWithWarnings(shard, await pipeline, writing)), endsInput: !shard.next }),
  });
  return {
    async *outputOf({ inputs }: Target): AsyncGenerator<Output> {
      const said = new Set<string>();
      for (let left = inputs.length; left > 0; ) {
        const { output, warnings, endsInput }: Result = (await results.next()).value;
        for (const warning of warnings) {
          if (!said.has(kindOf(warning))) warn(warning);
          said.add(kindOf(warning));
        }
        yield Buffer.from(output.buffer, output.byteOffset, output.length);
        if (!endsInput) continue;
        said.clear();
        left--;
      }
    },
    close: () => Promise.all(threads.map((thread) => thread.close())),
  };
}
