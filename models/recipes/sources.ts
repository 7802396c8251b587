export interface Source {
  readonly name: string;
  readonly credit: string;
  readonly licence: string;
}

const source = (name: string, credit: string, licence: string): Source => ({ name, credit, licence });

/** The data that bundled models may learn from. */
export const SOURCES = {
  nerkor: source(
    'NYTK-NerKor, training split',
    'Hungarian Research Centre for Linguistics (nytud/NYTK-NerKor)',
    'CC BY-SA 4.0',
  ),
  ewt: source(
    'UD English-EWT, training split',
    'Its annotators and maintainers (UniversalDependencies/UD_English-EWT)',
    'CC BY-SA 4.0',
  ),
  korkor: source('KorKor', 'Noémi Vadász and its annotators (vadno/korkor_pilot)', 'CC BY 4.0'),
  hunspell: source(
    'Magyar Ispell, the hunspell-hu dictionary',
    'László Németh and contributors',
    'MPL 2.0, among others',
  ),
  huModern: source(
    'Modern Hungarian text',
    'Wikipedia, ParlaMint-HU, HuLU, Tatoeba, Common Voice, NTREX and FLORES contributors',
    'CC BY-SA, CC BY 4.0, CC BY 2.0 FR, BSD, CC0',
  ),
  huNovels: source('Hungarian novels', 'Plain text from ELTE-DH/regenykorpusz', 'Public domain'),
  wordnet: source('WordNet 3.1', 'Princeton University', 'WordNet licence'),
  semcor: source('SemCor 3.0', 'Princeton University', 'Princeton licence for SemCor'),
  examples: source('Sentences in `models/examples`, and sense inventories', 'Model-written for Lexema', 'MIT'),
  homographs: source(
    'Wikipedia Homograph Data, training split',
    'Google (google-research-datasets/WikipediaHomographData)',
    'Apache 2.0',
  ),
  homonyms: source(
    'hu-homonyms',
    'Model-labelled lines from modern Hungarian text, novels, NerKor and statutes',
    'CC BY-SA 4.0',
  ),
  huGeneral: source('hu-general, training split', 'Model-labelled sentences of NYTK-NerKor', 'CC BY-SA 4.0'),
  huParseme: source(
    'PARSEME 1.1 Hungarian, training split, forms and labels only',
    'Viktória Kovács, Katalin Ilona Simkó and Veronika Vincze',
    'CC BY 4.0',
  ),
  enGeneral: source('en-general', 'Model-labelled sentences of UD English-EWT', 'CC BY-SA 4.0'),
  enParseme: source(
    'PARSEME 1.1 English, training split',
    'Claire Bonial, Kristina Geeraert, John McCrae, Nathan Schneider, Clarissa Somers and Abigail Walsh',
    'Labels CC BY 4.0, text CC BY-SA',
  ),
  propbank: source('PropBank light verbs', 'The PropBank project (propbank/propbank-frames)', 'CC BY-SA 4.0'),
  wordLists: source('Word lists in `models/recipes` and `lib/languages`', 'Model-written for Lexema', 'MIT'),
} as const;
