import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DEVICE, MOUSE_TABLE } from '../service/mouse-lines.ts';
import { attempt, makeRepository, ROOT, run, serve } from './stranger.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lexema-install-'));
const clone = join(scratch, 'clone');
const { version, dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const tarball = join(clone, `lexema-${version}.tgz`);
const buildsIn = ({ stderr }) => stderr.match(/Building…/g)?.length ?? 0;

beforeAll(() => makeRepository(clone));
afterAll(() => rmSync(scratch, { recursive: true }));

describe('a fresh clone', () => {
  test('says why an install failed', () => {
    const nothingToHand = { npm_config_offline: 'true', npm_config_cache: join(scratch, 'empty-cache') };
    const { status, stderr } = attempt('npm start', clone, nothingToHand);
    expect([status, stderr]).toEqual([1, expect.stringContaining('ENOTCACHED')]);
  });

  test('installs and builds once, and prints nothing but results', () => {
    const first = run('npm start', clone);
    expect(first.stdout).toMatch(/^# .*Sense=kar_testület/s);
    const later = run('npm start -- --version', clone);
    expect(later.stdout).toBe(`${version}\n`);
    expect([first, later, run('npm test -- test/scripts/setup', clone)].map(buildsIn)).toEqual([1, 0, 0]);
  });

  test('packs a new build, with nothing stale', () => {
    writeFileSync(join(clone, 'dist/lib/removed.js'), '');
    appendFileSync(join(clone, 'web/main.tsx'), '\n');
    expect(buildsIn(run('npm pack', clone))).toBe(1);
    const files = run(`tar -tzf "${tarball}"`, clone).stdout;
    expect(files).toContain('package/dist/lib/index.js');
    expect(files).not.toMatch(/removed\.js|\/test\/|\/recipes\//);
  });

  test('declares every package that the packed code names', () => {
    const code = run(`grep -rhoE "(from |\\()'[@a-z][^']*'" dist/lib dist/cli`, clone).stdout;
    const named = (name: string) => code.includes(`'${name}'`) || code.includes(`'${name}/`);
    expect(Object.keys(dependencies).filter(named)).toContain('@aws-sdk/client-cloudformation');
    expect(Object.keys(devDependencies).filter(named)).toEqual([]);
  });
});

describe.each([
  ['tarball', tarball],
  ['git', `git+${pathToFileURL(clone)}`],
])('installed from %s', (name, source) => {
  const home = join(scratch, name);
  const lexema = join(home, 'node_modules/.bin/lexema');
  const noAws = { NODE_OPTIONS: `--import ${pathToFileURL(join(home, 'watch.mjs'))}` };
  const inHome = (command: string) => run(command, home, noAws).stdout;

  beforeAll(() => {
    cpSync(join(ROOT, 'test/install/consumer'), home, { recursive: true });
    writeFileSync(join(home, 'package.json'), '{"private": true}');
    writeFileSync(join(home, 'lines.tsv'), MOUSE_TABLE);
    const tools = ['typescript', '@types/node'].map((tool) => `"${tool}@${devDependencies[tool]}"`);
    run(`npm install --no-audit --no-fund "${source}" ${tools.join(' ')}`, home);
  });

  test.each([
    `import('@aws-sdk/client-s3')`,
    `require('@aws-sdk/client-s3')`,
    `new worker_threads.Worker(path.resolve('node_modules/lexema/dist/lib/aws/s3-files.js'))`,
  ])('the watch on the AWS SDK sees %s', (code) => {
    expect(attempt(`node -e "${code}"`, home, noAws).stderr).toContain('AWS SDK loaded');
  });

  test('the command tags both languages', () => {
    expect(inHome(`echo "A jogi kar döntést hozott." | "${lexema}" tag --lang hu`)).toContain('Sense=kar_testület');
    expect(inHome(`echo "She made a decision." | "${lexema}" tag --lang en`)).toContain('Lvc=1:LVC.full');
  });

  test('two jobs start a worker, and give what one gives', () => {
    writeFileSync(join(home, 'long.txt'), readFileSync(join(ROOT, 'examples/hu.txt'), 'utf8').repeat(4000));
    inHome(`"${lexema}" tag long.txt --lang hu --jobs 1 -o one.conllu`);
    const two = `"${lexema}" tag long.txt --lang hu --jobs 2 -o two.conllu`;
    const { stderr } = run(two, home, { ...noAws, NODE_DEBUG: 'worker' });
    expect(stderr).toMatch(/create new worker .*piscina/);
    expect(stderr).not.toMatch(/^lexema: /m);
    inHome('cmp one.conllu two.conllu');
  });

  test('the command trains', () => {
    inHome(`"${lexema}" train senses lines.tsv --lang hu`);
    expect(inHome(`echo "${DEVICE}" | "${lexema}" tag --lang hu`)).toContain('Sense=eszköz');
    expect(inHome(`"${lexema}" runs --start --lang hu`)).toContain('succeeded');
  });

  test('the command serves the workbench and its files', async () => {
    const url = await serve(lexema, home, noAws);
    const page = await (await fetch(url)).text();
    const files = [...page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))[?"]/g)].map(([, path]) => path);
    expect(files.join()).toContain('.js');
    for (const path of files) {
      const { status, headers } = await fetch(new URL(path, url));
      expect([status, headers.get('content-type')]).toEqual([200, expect.stringMatching(/javascript|css/)]);
    }
  });

  test('a strict TypeScript program uses the library and the client', async () => {
    run('node_modules/.bin/tsc', home);
    expect(inHome(`node program.mjs ${await serve(lexema, home, noAws)}`)).toBe('eszköz eszköz\n');
  });
});
