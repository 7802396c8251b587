import { execFileSync } from 'node:child_process';
import { Pos } from '../../lib/document/tag.ts';

export interface Stem {
  /** With its preverb, as NerKor writes lemmas. */
  readonly lemma: string;
  readonly pos: number;
}

function posOf(partOfSpeech: string): number {
  if (partOfSpeech === 'noun_prs') return Pos.PROPN;
  if (partOfSpeech === 'noun') return Pos.NOUN;
  if (partOfSpeech === 'vrb') return Pos.VERB;
  return partOfSpeech === 'adj' || partOfSpeech === 'adj_nat' ? Pos.ADJ : Pos.X;
}

/** One line of `hunspell -m`. A derived word's stem is not its lemma, so it counts only where it is uninflected. */
function stemOf(form: string, analysis: string): Stem | undefined {
  const values = (name: string): string[] =>
    [...analysis.matchAll(new RegExp(`\\b${name}:(\\S+)`, 'g'))].map((match) => match[1]);
  const suffixes = values('(?:ds|is)');
  const derivation = suffixes.findLastIndex(
    (suffix) => /_(noun|adj|vrb)(_|$)/.test(suffix) && !/MODAL_vrb|COMPARATIVE/.test(suffix),
  );
  if (derivation >= 0) {
    const pos = posOf(/_(noun|adj|vrb)/.exec(suffixes[derivation])?.[1] ?? '');
    return suffixes.slice(derivation + 1).every((suffix) => suffix === 'NOM') ? { lemma: form, pos } : undefined;
  }
  const stem = values('st').at(-1);
  if (stem === undefined) return undefined;
  const compoundHead = values('pa').slice(0, -1).join('');
  return { lemma: compoundHead + values('sp').join('') + stem, pos: posOf(values('po').at(-1) ?? '') };
}

/** The lemmas that hunspell's Hungarian dictionary finds for the forms, once for each form that has them. */
export function* hunspellStems(forms: readonly string[]): Generator<Stem> {
  const output = execFileSync('hunspell', ['-d', 'hu_HU', '-i', 'UTF-8', '-m'], {
    input: forms.join('\n'),
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  for (const block of output.split('\n\n')) {
    const stems = block.split('\n').flatMap((line) => stemOf(line.split(' ', 1)[0], line) ?? []);
    yield* new Map(stems.map((stem) => [`${stem.lemma} ${stem.pos}`, stem])).values();
  }
}
