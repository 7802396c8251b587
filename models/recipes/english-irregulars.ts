import type { LabelledWord } from '../../lib/grammar/tagger-corpus.ts';

// Base, past and past participle; one form after the base stands for both.
const VERBS = `arise arose arisen, awake awoke awoken, bear bore borne, beat beat beaten, befall befell befallen,
begin began begun, behold beheld, bend bent, bind bound, bite bit bitten, bleed bled, blow blew blown,
break broke broken, breed bred, build built, burn burnt, catch caught, choose chose chosen, cling clung, creep crept,
deal dealt, dig dug, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten,
fall fell fallen, feed fed, fight fought, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
foresee foresaw foreseen, foretell foretold, forget forgot forgotten, forgive forgave forgiven,
forsake forsook forsaken, freeze froze frozen, grind ground, grow grew grown, hang hung, hide hid hidden, kneel knelt,
lay laid, lean leant, leap leapt, learn learnt, lend lent, lie lay lain, light lit, mislead misled,
mistake mistook mistaken, misunderstand misunderstood, outgrow outgrew outgrown, overcome overcame overcome,
overhear overheard, oversee oversaw overseen, overtake overtook overtaken, overthrow overthrew overthrown,
rebuild rebuilt, repay repaid, rewrite rewrote rewritten, ride rode ridden, ring rang rung, rise rose risen,
seek sought, sew sewed sewn, shake shook shaken, shine shone, shoot shot, shrink shrank shrunk, sing sang sung,
sink sank sunk, slay slew slain, sleep slept, slide slid, sling slung, smell smelt, sow sowed sown, speak spoke spoken,
speed sped, spell spelt, spill spilt, spin spun, spit spat, spoil spoilt, spring sprang sprung, steal stole stolen,
stick stuck, sting stung, stink stank stunk, stride strode stridden, strike struck, string strung,
strive strove striven, swear swore sworn, sweep swept, swell swelled swollen, swim swam swum, swing swung,
teach taught, tear tore torn, throw threw thrown, tread trod trodden, undergo underwent undergone,
undertake undertook undertaken, undo undid undone, uphold upheld, wake woke woken, wear wore worn, weave wove woven,
weep wept, wind wound, withdraw withdrew withdrawn, withhold withheld, withstand withstood, wring wrung`;

const NOUNS = `alga algae, alumnus alumni, analysis analyses, antenna antennae, appendix appendices, axis axes,
bacterium bacteria, cactus cacti, calf calves, corpus corpora, crisis crises, criterion criteria,
curriculum curricula, diagnosis diagnoses, elf elves, formula formulae, fungus fungi, genus genera, goose geese,
half halves, hoof hooves, hypothesis hypotheses, index indices, knife knives, larva larvae, leaf leaves, loaf loaves,
louse lice, matrix matrices, mouse mice, nucleus nuclei, oasis oases, ox oxen, parenthesis parentheses,
phenomenon phenomena, radius radii, scarf scarves, self selves, shelf shelves, spectrum spectra, stimulus stimuli,
stratum strata, thesis theses, thief thieves, tooth teeth, vertebra vertebrae, vertex vertices, wife wives, wolf wolves`;

const rows = (table: string): string[][] => table.split(/,\s/).map((row) => row.split(' '));

/** Irregular forms, model-written, of which a treebank of EWT's size has only some. */
export const ENGLISH_IRREGULARS: readonly LabelledWord[] = [
  ...rows(VERBS).flatMap(([lemma, past, participle = past]) =>
    [
      [past, 'Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin'],
      [past, 'Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin'],
      [participle, 'Tense=Past|VerbForm=Part'],
      [participle, 'Tense=Past|VerbForm=Part|Voice=Pass'],
    ].map(([form, feats]) => ({ form, lemma, upos: 'VERB', feats, preverb: false })),
  ),
  ...rows(NOUNS).map(([lemma, form]) => ({ form, lemma, upos: 'NOUN', feats: 'Number=Plur', preverb: false })),
];
