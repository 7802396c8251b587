// The peer: wink-nlp takes a text file to CoNLL-U, with only the stages that sentences, tags and lemmas need.
import { readFileSync } from 'node:fs';
import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItemSentence, type ItsFunction } from 'wink-nlp';

const CHUNK_CHARACTERS = 20_000;

const nlp = winkNLP(model, ['sbd', 'pos']);

function toConllu(text: string): string {
  const document = nlp.readDoc(text);
  const tokens = document.tokens();
  const forms = tokens.out();
  const tags = tokens.out(nlp.its.pos);
  const lemmas = tokens.out(nlp.its.lemma as ItsFunction<string>);
  let rows = '';
  document.sentences().each((sentence: ItemSentence) => {
    const [first, last] = sentence.out(nlp.its.span) as number[];
    let id = 0;
    for (let i = first; i <= last; i++) {
      if (tags[i] !== 'SPACE') rows += `${++id}\t${forms[i]}\t${lemmas[i]}\t${tags[i]}\t_\t_\t_\t_\t_\t_\n`;
    }
    rows += '\n';
  });
  return rows;
}

const text = readFileSync(process.argv[2], 'utf8');
for (let start = 0; start < text.length; ) {
  const paragraphEnd = text.indexOf('\n\n', start + CHUNK_CHARACTERS);
  const end = paragraphEnd < 0 ? text.length : paragraphEnd + 2;
  process.stdout.write(toConllu(text.slice(start, end)));
  start = end;
}
