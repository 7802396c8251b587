import { posNumber } from '../../document/tag.ts';
import { hashLexeme } from '../../document/token.ts';
import { buildIndex } from '../../learning/hash-index.ts';
import { packStrings } from '../../learning/model-file.ts';
import { treebankFact } from './lemma-facts.ts';
import { endingKey, formKey, type LexiconData, MAX_ENDING } from './lexicon.ts';
import { applyRule, formatRule, type Rule } from './rule.ts';
import { kindOf, shapeOf } from './spelling.ts';

const RULES_PER_FORM = 12;
const RULES_PER_ENDING = 12;
/** Unknown words behave like rare ones, so only these teach the endings. */
const RARE_FORM = 30;

/** A form with one of its analyses. Tokens that agree share one Entry. */
export interface Entry {
  readonly form: string;
  readonly rule: Rule;
}

type Counts = Map<number, number>;

function add<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

function countsAt(table: Map<number, Counts>, key: number): Counts {
  const counts = table.get(key) ?? new Map();
  table.set(key, counts);
  return counts;
}

const totalOf = (counts: Counts): number => [...counts.values()].reduce((sum, count) => sum + count, 0);

/** `dictionary` maps a lemma's hash to what outside sources know of it. */
export function buildLexicon(
  entries: ReadonlyMap<Entry, number>,
  tags: LexiconData['tags'],
  dictionary: ReadonlyMap<number, number>,
): LexiconData {
  const formsOfRule = new Map<Rule, number>();
  for (const { rule } of entries.keys()) add(formsOfRule, rule, 1);
  const rules = [...formsOfRule].sort((a, b) => b[1] - a[1]);
  const ruleIds = new Map(rules.map(([rule], id) => [rule, id]));

  const forms = new Map<number, Counts>();
  const lemmas = new Map(dictionary);
  for (const [{ form, rule }, count] of entries) {
    add(countsAt(forms, formKey(form)), ruleIds.get(rule) ?? 0, count);
    const lemma = hashLexeme(applyRule(rule, form));
    lemmas.set(lemma, (lemmas.get(lemma) ?? 0) | treebankFact(posNumber(tags[rule.tagId][0])));
  }

  const endings = new Map<number, Counts>();
  for (const { form, rule } of entries.keys()) {
    if (totalOf(countsAt(forms, formKey(form))) > RARE_FORM) continue;
    const lower = form.toLowerCase();
    const kind = kindOf(shapeOf(form));
    for (let length = rule.strip.length; length <= Math.min(MAX_ENDING, lower.length - 1); length++) {
      const key = endingKey(kind, formKey(lower.slice(lower.length - length)));
      add(countsAt(endings, key), ruleIds.get(rule) ?? 0, 1);
    }
  }

  const lists: number[] = [];
  const places = new Map<string, number>();
  const indexOf = (table: Map<number, Counts>, maxRules: number, minTotal: number): Int32Array => {
    const index = new Map<number, number>();
    for (const [key, counts] of table) {
      const total = totalOf(counts);
      if (total < minTotal) continue;
      const top = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, maxRules);
      const list = [top.length, total, ...top.flat()];
      const place = places.get(list.join()) ?? lists.push(...list) - list.length;
      places.set(list.join(), place);
      index.set(key, place);
    }
    return buildIndex(index);
  };

  return {
    tags,
    rules: packStrings(rules.map(([rule]) => formatRule(rule))),
    productiveRules: rules.filter(([, formCount]) => formCount > 1).length,
    forms: indexOf(forms, RULES_PER_FORM, 1),
    endings: indexOf(endings, RULES_PER_ENDING, 2),
    lists: Int32Array.from(lists),
    lemmas: buildIndex(lemmas),
  };
}
