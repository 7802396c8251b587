import picocolors from 'picocolors';
import type { Sentence } from '../document/sentence.ts';
import type { Sense, Token } from '../document/token.ts';
import { inert } from './inert.ts';
import { type TaggedLvc, toTaggedLvc } from './json.ts';
import type { Writer, WriterOptions } from './writer.ts';

type Colours = ReturnType<typeof picocolors.createColors>;
type Paint = (text: string) => string;

/** One line under a sentence. Its kind is spelt out, so that nothing rests on colour. */
interface Finding {
  readonly kind: 'word' | 'sense' | 'lexeme' | 'LVC' | '';
  readonly words: string;
  readonly result: string;
  readonly note: string;
}

/** One long word must not push every line of its sentence to the right. */
const MAX_PADDING = 28;

function percent(probability: number): string {
  return `${Math.round(probability * 100)}%`;
}

function senseFindings(words: string, sense: Sense): Finding[] {
  const note = `${percent(sense.probability)}  ${sense.gloss}`;
  const evidence = sense.evidence.map((item) => `${item.value} (${item.kind} ${item.weight.toFixed(1)})`).join(', ');
  const findings: Finding[] = [{ kind: 'sense', words, result: sense.id, note }];
  if (evidence) findings.push({ kind: '', words: '', result: '', note: `evidence: ${evidence}` });
  return findings;
}

function arcOf({ head, deprel = '' }: Token, tokens: readonly Token[]): string {
  if (head === undefined) return '';
  return head === null ? `${deprel}  ` : `${deprel} of ${tokens[head].text}  `;
}

function tokenFindings(token: Token, tokens: readonly Token[], everyWord: boolean): Finding[] {
  const { text: words, lemma = '', upos = '', feats = '', lexeme, sense } = token;
  const findings: Finding[] = everyWord
    ? [{ kind: 'word', words, result: lemma, note: `${upos.padEnd(5)}  ${arcOf(token, tokens)}${feats}` }]
    : [];
  if (lexeme !== undefined) findings.push({ kind: 'lexeme', words, result: lexeme, note: `lemma ${lemma}` });
  return sense ? findings.concat(senseFindings(words, sense)) : findings;
}

function lvcFinding(lvc: TaggedLvc, tokens: readonly Token[]): Finding {
  const words = lvc.tokens
    .map((position, i) => (i > 0 && position > lvc.tokens[i - 1] + 1 ? '… ' : '') + tokens[position].text)
    .join(' ');
  return { kind: 'LVC', words, result: lvc.lemma, note: `${percent(lvc.probability)}  ${lvc.category}` };
}

function paintOf(kind: Finding['kind'], colours: Colours): Paint {
  const paints = { sense: colours.cyan, lexeme: colours.magenta, LVC: colours.green, word: String, '': String };
  return paints[kind];
}

function formatText({ tokens, lvcs = [] }: Sentence, colours: Colours): string {
  const inLvc = new Set(lvcs.flatMap((lvc) => lvc.tokens));
  const words = tokens.map((token, position) => {
    const kind = inLvc.has(position) ? 'LVC' : token.sense ? 'sense' : token.lexeme ? 'lexeme' : '';
    const word = kind ? colours.bold(paintOf(kind, colours)(inert(token.text))) : inert(token.text);
    return token.spaceAfter ? `${word} ` : word;
  });
  return words.join('').trimEnd();
}

function formatFindings(findings: readonly Finding[], colours: Colours): string[] {
  const column = (key: 'words' | 'result'): string[] => {
    const cells = findings.map((finding) => inert(finding[key]));
    const width = Math.min(MAX_PADDING, Math.max(...cells.map((cell) => cell.length)));
    return cells.map((cell) => cell.padEnd(width));
  };
  const words = column('words');
  const results = column('result');
  return findings.map(({ kind, note }, i) => {
    const paint = paintOf(kind, colours);
    const [label, arrow] = [paint(kind.padEnd(6)), kind ? '→' : ' '];
    return `  ${label}  ${words[i]} ${arrow} ${paint(results[i])}  ${inert(note.trimEnd())}`;
  });
}

/** For people: each sentence, and under it what was found there. */
export function createViewWriter({ colour = false, everyWord = false }: WriterOptions): Writer {
  const colours = picocolors.createColors(colour);
  const format = (sentence: Sentence): string => {
    const { tokens, lvcs = [] } = sentence;
    const findings = [
      ...tokens.flatMap((token) => tokenFindings(token, tokens, everyWord)),
      ...lvcs.map((lvc) => lvcFinding(toTaggedLvc(lvc, tokens), tokens)),
    ];
    return `${[formatText(sentence, colours), ...formatFindings(findings, colours)].join('\n')}\n\n`;
  };
  return async function* (batches) {
    for await (const batch of batches) yield batch.map(format).join('');
  };
}
