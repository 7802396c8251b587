import { expect, test } from 'vitest';
import { inOneClause } from '../../lib/grammar/clauses.ts';
import { languageOf } from '../../lib/languages/index.ts';
import { tagged } from './tagged.ts';

test.each([
  ['hozott/V tegnap döntést/Acc', true],
  ['hozott/V rendeletet/Acc , törvényt/Acc és/CCONJ döntést/Acc', true],
  ['hozott/V kávét/Acc , és/CCONJ várta/V döntését/Acc', false],
  ['hozott/V kávét/Acc ; döntést/Acc', false],
  ['hozott/V , ha/SCONJ döntést/Acc', false],
])('the ends of "%s" share a clause: %s', (text, expected) => {
  const { tokens } = tagged(text);
  expect(inOneClause(tokens, 0, tokens.length - 1, languageOf('hu').clauses)).toBe(expected);
});
