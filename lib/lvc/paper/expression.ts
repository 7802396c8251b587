import { InputError, LimitError } from '../../document/errors.ts';

export const RULE_NAMES = ['pos', 'suffix', 'verb', 'stem', 'syntax'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export type Expression = RuleName | { readonly operator: '&' | '|'; readonly operands: readonly Expression[] };

// biome-ignore format: a table
export const PAPER_COMBINATIONS: readonly string[] = [
  'pos', 'suffix', 'verb', 'stem', 'suffix & verb', 'suffix | verb', 'suffix & stem', 'suffix | stem', 'verb & stem',
  'verb | stem', 'suffix & verb & stem', 'suffix | verb | stem',
];

const MAX_EXPRESSION_LENGTH = 1000;
const MAX_EXPRESSION_DEPTH = 20;

/** `&` (or the paper's `∩`) binds tighter than `|` (or `∪`). */
export function parseExpression(text: string): Expression {
  if (text.length > MAX_EXPRESSION_LENGTH) {
    throw new LimitError(
      `A rule expression may have ${MAX_EXPRESSION_LENGTH} characters, but this has ${text.length}.`,
    );
  }
  const spelt = text
    .toLowerCase()
    .replace(/∩|&&|\band\b/g, '&')
    .replace(/∪|\|\||\bor\b/g, '|');
  const symbols = spelt.match(/[&|()]|[^\s&|()]+/g) ?? [];
  let at = 0;

  const expected = (what: string): InputError =>
    new InputError(
      `The rule expression "${text}" ${at < symbols.length ? `has "${symbols[at]}"` : 'ends'} where ${what} should be. ` +
        `Join ${RULE_NAMES.join(', ')} with & and |, as in "verb & (stem | suffix)".`,
    );
  const take = (symbol: string): boolean => {
    if (symbols[at] !== symbol) return false;
    at++;
    return true;
  };
  const joined = (operator: '&' | '|', operand: () => Expression): Expression => {
    const operands = [operand()];
    while (take(operator)) operands.push(operand());
    return operands.length === 1 ? operands[0] : { operator, operands };
  };
  const union = (depth: number): Expression => joined('|', () => joined('&', () => term(depth)));
  const term = (depth: number): Expression => {
    const rule = RULE_NAMES.find(take);
    if (rule) return rule;
    if (!take('(')) throw expected('a rule');
    if (depth === MAX_EXPRESSION_DEPTH) {
      throw new LimitError(`A rule expression may nest ${MAX_EXPRESSION_DEPTH} brackets deep. Simplify this one.`);
    }
    const inner = union(depth + 1);
    if (!take(')')) throw expected('&, | or ")"');
    return inner;
  };

  const expression = union(0);
  if (at < symbols.length) throw expected('& or |');
  return expression;
}

export function formatExpression(expression: Expression): string {
  if (typeof expression === 'string') return expression;
  return expression.operands
    .map((operand) => (typeof operand === 'string' ? operand : `(${formatExpression(operand)})`))
    .join(` ${expression.operator} `);
}

export function holds(expression: Expression, accepts: (rule: RuleName) => boolean): boolean {
  if (typeof expression === 'string') return accepts(expression);
  const operandHolds = (operand: Expression): boolean => holds(operand, accepts);
  return expression.operator === '&' ? expression.operands.every(operandHolds) : expression.operands.some(operandHolds);
}
