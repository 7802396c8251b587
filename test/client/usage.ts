// Compiled by client.test.ts, and never run.
import { type Answer, createClient, type Input, ProblemError } from '../../lib/client/index.ts';

const lexema = createClient({ url: 'http://127.0.0.1:8080' });

const { sentences } = await lexema.tag({ lang: 'hu', text: 'A jogi kar döntést hozott.' });
const probability: number | undefined = sentences[0].tokens[2].sense?.probability;
const page: Answer<'listLemmas'> = await lexema.listLemmas({ lang: 'hu', limit: 5 });
const edit: Input<'editLemma'> = { senses: [{ id: 'kar_kórus' }] };
const name: string = (await lexema.editLemma(page.items[0].id, edit)).name;
const nothing: undefined = await lexema.resetList('light-verbs', { lang: 'hu' });
const { id } = await lexema.startTrainingRun({ lang: 'hu' });
const done: number = (await lexema.waitForRun(id)).progress.done;
await lexema.listModels();
await lexema.me().catch((error) => error instanceof ProblemError && error.problem.errors?.[0].pointer);

// @ts-expect-error no such language
await lexema.tag({ lang: 'de', text: '' });
// @ts-expect-error the language is required
await lexema.listLemmas();
// @ts-expect-error no such list
await lexema.getList('nouns of mine', { lang: 'hu' });
// @ts-expect-error a limit is a number
await lexema.listModels({ limit: 'all' });
// @ts-expect-error the id is required
await lexema.getLemma();
// @ts-expect-error no such field
(await lexema.health()).uptime;

export { done, name, nothing, probability };
