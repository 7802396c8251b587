import { spawnSync } from 'node:child_process';

export interface Example {
  readonly kind: 'sh' | 'ts' | 'view';
  readonly code: string;
}

const KINDS_OF_PROSE = ['text', 'json', 'yaml', 'mermaid', ''];
const VIEW_ROW = /^ +(sense|lexeme|LVC) {2}/m;

/** Each shell command, TypeScript block and shown view of a page, in order. A command goes on over indented lines. */
export function examplesOf(markdown: string): Example[] {
  return [...markdown.matchAll(/^( *)```(\w*)\n(.*?)^ *```/gms)].flatMap(([, indent, language, block]): Example[] => {
    const code = block.replace(new RegExp(`^${indent}`, 'gm'), '').trimEnd();
    if (language === 'sh') return code.split(/\n+(?=\S)/).map((command) => ({ kind: 'sh', code: command }));
    if (language === 'ts') return [{ kind: 'ts', code }];
    if (!KINDS_OF_PROSE.includes(language)) throw new Error(`Nothing runs a block of "${language}". Use sh or ts.`);
    return VIEW_ROW.test(code) ? [{ kind: 'view', code }] : [];
  });
}

const EXCUSES: [RegExp, string][] = [
  [/aws:\/\/|^aws |^npm run deploy|\$KEY/, 'needs AWS'],
  [/CORPORA|~\/peers| (grammar|senses|lvc)\/(hu|en)-/, 'needs the corpora'],
  [
    /^(git clone|npm (start|test|install|link|pack|run (build|lint|typecheck|test:\w+)))\b|^\.ci\/run/,
    'left to .ci/run',
  ],
];

export const excuseFor = ({ kind, code }: Example) =>
  kind === 'sh' ? EXCUSES.find(([pattern]) => pattern.test(code))?.[1] : undefined;

const PROBES = { bash: 'true', curl: 'curl --help all | grep -e --json', jq: 'jq --version' };

/** `npm test` asks only for Node; .ci/run installs these. */
export const missingProgram = (markdown: string) =>
  Object.entries(PROBES).find(
    ([name, probe]) =>
      (name === 'bash' || markdown.includes(`${name} `)) && spawnSync('bash', ['-c', probe]).status !== 0,
  )?.[0];

/** Turns each `expression; // 'value'` into an assertion. */
export const withAssertions = (code: string) =>
  `import { deepStrictEqual } from 'node:assert';\n${code.replace(
    /^(?:console\.log\((.+)\)|([^=\n]+)); \/\/ ('.*'|\[.*\]|\d+|true|false)$/gm,
    (_line, logged, expression, value) => `deepStrictEqual(${logged ?? expression}, ${value});`,
  )}`;

/** Probabilities move with every retraining, and columns with them. */
export const loosely = (view: string) => view.replace(/\d+%/g, '%').replace(/\s+/g, ' ').trim();
