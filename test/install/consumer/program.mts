import { readSenseLines, tag, trainSenses } from 'lexema';
import { type Answer, createClient } from 'lexema/client';

const text = 'Kattints az egérrel a képernyő sarkára.';
const options = { lang: 'hu', store: 'own-store' };
await trainSenses(await readSenseLines('lines.tsv'), options);
const local = await tag(text, options);

const client = createClient({ url: process.argv[2] });
const remote: Answer<'tag'> = await client.tag({ lang: 'hu', text });

export function misuses(): void {
  // @ts-expect-error The library's types have not decayed to any.
  local.sentences[0].tokens[0].text satisfies number;
  // @ts-expect-error Nor have the client's.
  remote.sentences[0].tokens[0].text satisfies number;
}

console.log(local.sentences[0].tokens[2].sense?.id, remote.sentences[0].tokens[2].sense?.id);
