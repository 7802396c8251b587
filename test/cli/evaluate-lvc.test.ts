import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lexema, scratchFolder } from './lexema.ts';

/** Words are written `form/code`, or `form/code/lemma/UPOS/head/relation`. */
function cupt(...sentences: string[]) {
  const row = (word: string, at: number) => {
    const [form, code = '*', lemma = '_', upos = '_', head = '_', relation = '_'] = word.split('/');
    return `${[at + 1, form, lemma, upos, '_', '_', head, relation, '_', '_', code].join('\t')}\n`;
  };
  const header = '# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n';
  const path = join(scratchFolder(), 'file.cupt');
  writeFileSync(path, header + sentences.map((sentence) => `${sentence.split(' ').map(row).join('')}\n`).join(''));
  return path;
}

const DECISION = 'She made/1:LVC.full a decision/1 .';
const WALK = 'He took/1:LVC.full a walk/1 .';
const evaluate = (...args: string[]) => lexema(['evaluate', 'lvc', ...args]);
const report = (...args: string[]) => JSON.parse(evaluate(...args, '--json').stdout);

describe('lexema evaluate lvc', () => {
  it('scores a file of predictions', () => {
    const gold = cupt(DECISION, 'It caused/1:LVC.cause damage/1 .', 'He gave/1:VPC.full up/1 .');
    const predicted = cupt('She made/1:LVC.full a/1 decision/1 .', 'It caused/1:LVC.full damage/1 .', 'He gave up .');
    expect(report(gold, '--predictions', predicted)).toMatchObject({
      f1: 50,
      categories: { 'LVC.full': { gold: 1, predicted: 2, correct: 0 }, 'LVC.cause': { gold: 1, predicted: 0 } },
      tokenBased: { precision: 80, recall: 100 },
      discontinuous: { gold: 1, correct: 0 },
      unseen: null,
      calibrationError: null,
    });
  });

  it('aligns predictions that have a word more', () => {
    expect(report(cupt(DECISION), '--predictions', cupt(`So ${DECISION}`)).f1).toBe(100);
  });

  it('refuses predictions for other sentences', () => {
    const { status, stderr } = evaluate(cupt(DECISION), '--predictions', cupt(WALK));
    expect(status).not.toBe(0);
    expect(stderr).toContain('sentence 1 has other words');
  });

  it('knows only the training files, unless they add to the bundled model', () => {
    const args = [cupt(DECISION, WALK), '--lang', 'en', '--method', 'dictionary', '--train', cupt(WALK)];
    expect(report(...args)).toMatchObject({ recall: 50, unseen: { gold: 1, correct: 0 } });
    expect(report(...args, '--add')).toMatchObject({ recall: 100, unseen: { gold: 0 } });
  });

  it('uses the given tags only when asked', () => {
    const test = cupt('She/*/she/PRON/2/nsubj ate/1:LVC.full/make/VERB/0/root cake/1/cake/NOUN/2/obj');
    expect(report(test, '--lang', 'en', '--method', 'verb').f1).toBe(0);
    expect(report(test, '--lang', 'en', '--method', 'verb', '--given-tags').f1).toBe(100);
  });

  it("prints the paper's table, with a dictionary from another corpus", () => {
    const { stdout } = evaluate(
      cupt(DECISION),
      '--lang',
      'en',
      '--paper',
      '--train',
      cupt(WALK),
      '--dictionary',
      cupt(DECISION),
    );
    expect(stdout.trimEnd().split('\n')).toHaveLength(16);
    expect(stdout).toMatch(/^suffix & verb & stem( +100\.00){6}$/m);
    expect(stdout).toMatch(/^dictionary( +100\.00){3}/m);
  });
});
