import { Command, InvalidArgumentError } from 'commander';
import type { Log, LogFields } from '../lib/http/context.ts';
import { examples } from './options.ts';
import { openStoreOf, type StoreFlags, storeOption } from './store.ts';

const DEFAULT_PORT = 8080;

const EXAMPLES = examples(
  'lexema serve &',
  `curl http://127.0.0.1:${DEFAULT_PORT}/v1/tag --json '{"lang": "hu", "text": "A jogi kar döntést hozott."}'`,
);

function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError('Use a number from 0 to 65535.');
  return Number(value);
}

interface ServeFlags extends StoreFlags {
  readonly port: number;
  readonly allowOrigin?: string[];
  readonly verbose?: boolean;
}

function jsonLog(verbose: boolean): Log {
  const write = (level: string, message: string, fields: LogFields): void =>
    console.error(JSON.stringify({ level, message, timestamp: new Date().toISOString(), ...fields }));
  return {
    info: (message, fields) => (verbose ? write('INFO', message, fields) : undefined),
    error: (message, fields) => write('ERROR', message, fields),
  };
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the HTTP API to this computer only')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, DEFAULT_PORT)
    .option(
      '--allow-origin <origin...>',
      'let a web app at this origin, such as http://localhost:5173, use every route',
    )
    .option('--verbose', 'log every request, not only those that fail')
    .addOption(storeOption())
    .addHelpText('after', EXAMPLES)
    .action(async (flags: ServeFlags): Promise<void> => {
      const { startLocalServer } = await import('../lib/http/local-server.ts');
      const { url } = await startLocalServer({
        port: flags.port,
        store: openStoreOf(flags),
        origins: flags.allowOrigin,
        log: jsonLog(flags.verbose ?? false),
      });
      console.error(`Listening on ${url} (open it for the workbench; the API is under /v1). Ctrl+C stops it.`);
    });
}
