import { Command, InvalidArgumentError } from 'commander';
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

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the HTTP API to this computer only')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, DEFAULT_PORT)
    .addOption(storeOption())
    .addHelpText('after', EXAMPLES)
    .action(async (flags: StoreFlags & { port: number }): Promise<void> => {
      const { startLocalServer } = await import('../lib/http/local-server.ts');
      const { url } = await startLocalServer(flags.port, openStoreOf(flags));
      console.error(`Listening on ${url} (routes: ${url}/v1/openapi.json). Ctrl+C stops it.`);
    });
}
