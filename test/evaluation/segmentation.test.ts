import { expect, it } from 'vitest';
import { sentenceOfForms } from '../../lib/document/sentence.ts';
import { scoreSegmentation } from '../../lib/evaluation/segmentation.ts';
import { languageOf } from '../../lib/languages/index.ts';

const english = languageOf('en');

it('counts a span as right only if both its ends are', () => {
  const gold = [['New York', 'sleeps', '.'], ['Good'], ['night']].map((forms) => sentenceOfForms(forms));
  const { tokens, sentences } = scoreSegmentation(gold, english);
  expect(tokens).toEqual({ precision: 400 / 6, recall: 80, f1: 800 / 11 });
  expect(sentences).toEqual({ precision: 50, recall: 100 / 3, f1: 40 });
});

it('shows the splitter where paragraphs start', () => {
  const gold = [sentenceOfForms(['Good']), sentenceOfForms(['night'], true)];
  expect(scoreSegmentation(gold, english).sentences.f1).toBe(100);
});
