import type { Language } from '../../lib/languages/language.ts';
import { versionOf } from '../../lib/service/version.ts';
import type { BuiltModel } from './recipe.ts';

const table = (header: readonly string[], rows: readonly (readonly string[])[]): string =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function writeCard(name: string, language: Language, { bytes, summary, sources, scores }: BuiltModel): string {
  const figures = Object.entries(scores).map(([measure, score]) => [measure, String(Number(score?.toFixed(2)))]);
  return `# ${language.name}: ${name}.lxm

${summary}

Version \`${versionOf(bytes)}\`, ${(bytes.length / 1e6).toFixed(1)} MB. Licence: [CC BY-SA 4.0](../LICENSE.md).
\`npm run models -- CORPORA --lang ${language.code} --only ${name}\` rebuilds the model and this card.

## Data

${table(
  ['Source', 'Credit', 'Licence'],
  sources.map(({ name, credit, licence }) => [name, credit, licence]),
)}
${figures.length > 0 ? `\n## Scores\n\n${table(['Measure', 'Score'], figures)}\n` : ''}`;
}
