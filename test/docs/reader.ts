import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TSC = join(ROOT, 'node_modules/.bin/tsc');
const DOCUMENTED_ADDRESS = /http:\/\/(127\.0\.0\.1|localhost):8080/g;
const PRELUDE = `set -aeuo pipefail\ncurl() { command curl --silent --show-error --fail --noproxy '*' "$@"; }`;

export async function execute(file: string, args: string[], options = {}) {
  const running = promisify(execFile)(file, args, options);
  running.child.stdin.end();
  return (await running.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)))).stdout;
}

/** Compiles the package into the folder's node_modules, since it then starts several times faster than by tsx. */
export async function installInto(folder: string) {
  const home = join(folder, 'node_modules/lexema');
  await execute(TSC, ['--project', ROOT, '--noCheck', '--outDir', join(home, 'dist')]);
  cpSync(join(ROOT, 'package.json'), join(home, 'package.json'));
  for (const name of ['models', 'node_modules']) symlinkSync(join(ROOT, name), join(home, name));
  symlinkSync(join(ROOT, 'node_modules/@types'), join(folder, 'node_modules/@types'));
  mkdirSync(join(folder, 'bin'));
  chmodSync(join(home, 'dist/cli/main.js'), 0o755);
  symlinkSync(join(home, 'dist/cli/main.js'), join(folder, 'bin/lexema'));
}

/** Follows one page in a folder of its own: shell variables last, and a server runs on a free port. */
export class Reader {
  readonly folder: string;
  private env: NodeJS.ProcessEnv;
  private server?: ChildProcess;
  private url?: string;

  constructor(installed: string, name: string) {
    this.folder = join(installed, name);
    const PATH = [join(installed, 'bin'), process.env.PATH].join(delimiter);
    this.env = { PATH, LANG: 'C.UTF-8', NODE_COMPILE_CACHE: join(installed, 'compiled') };
  }

  async shell(command: string) {
    if (/^lexema serve\b(?! --help)/.test(command)) return this.serve(command);
    const script = `${PRELUDE}\n${await this.withAddress(command)}\nenv -0 > .variables`;
    const output = await execute('bash', ['-c', script], { cwd: this.folder, env: this.env });
    const variables = readFileSync(join(this.folder, '.variables'), 'utf8').split('\0').filter(Boolean);
    this.env = Object.fromEntries(variables.map((entry) => entry.split(/=(.*)/s, 2)));
    return output;
  }

  async typescript(code: string) {
    writeFileSync(join(this.folder, 'example.mts'), await this.withAddress(code));
    const options = '--strict --skipLibCheck --module nodenext --target es2022 --types node'.split(' ');
    await execute(TSC, [...options, 'example.mts'], { cwd: this.folder });
    await this.shell('node example.mjs');
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, 'close');
  }

  private async withAddress(code: string) {
    if (!code.match(DOCUMENTED_ADDRESS)) return code;
    if (!this.url) await this.serve('lexema serve');
    return code.replace(DOCUMENTED_ADDRESS, this.url);
  }

  private async serve(command: string) {
    await this.stop();
    const script = `exec ${command.replace(/ +[&#].*/, '')} --port 0`;
    this.server = spawn('bash', ['-c', script], {
      cwd: this.folder,
      env: this.env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const said = String(await Promise.race([once(this.server.stderr, 'data'), once(this.server, 'close')]));
    this.url = said.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (!this.url) throw new Error(`${command}: ${said}`);
    return said;
  }
}
