import { Fragment, type JSX } from 'preact';
import { useMessages } from '../i18n.ts';
import { Joins } from './joins.tsx';
import { MESSAGES } from './messages.ts';
import { type Evidence, type Lvc, nameOfLvc, type Sentence, shortSense, type Token } from './tagged.ts';
import type { Corrections } from './use-corrections.ts';

const DOUBTFUL_BELOW = 0.7;

interface Props {
  readonly sentence: Sentence;
  readonly lvcs: readonly Lvc[];
  readonly chosenSenses: Corrections['senses'];
  readonly evidence?: readonly Evidence[];
  /** The one word of the text that Tab stops at. */
  readonly cursor?: number;
  readonly pressed?: readonly number[];
  readonly disabled: boolean;
  readonly onChoose: (token: number) => void;
}

function labelOf(token: Token, chosen: string | undefined): string | undefined {
  if (chosen !== undefined) return `✓ ${shortSense(chosen, token)}`;
  const { sense } = token;
  return sense && `${sense.probability < DOUBTFUL_BELOW ? '? ' : ''}${shortSense(sense.id, token)}`;
}

/** Tokens with no space between them, such as a word and its comma, stay on one line. */
function runsOf({ tokens }: Sentence): number[][] {
  const runs: number[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (tokens[at - 1]?.end === token.start) runs.at(-1)?.push(at);
    else runs.push([at]);
  }
  return runs;
}

export function SentenceLine(props: Props): JSX.Element {
  const { sentence, lvcs, evidence = [] } = props;
  const { legend } = useMessages(MESSAGES);

  function word(at: number): JSX.Element {
    const token = sentence.tokens[at];
    const label = labelOf(token, props.chosenSenses[token.start]);
    const names = lvcs.filter(({ tokens }) => tokens.includes(at)).map((lvc) => nameOfLvc(lvc, sentence));
    const isClue = evidence.some(({ spans }) => spans.some(([start, end]) => start < token.end && token.start < end));
    const marks = [label && 'word-sense', names.length > 0 && 'word-lvc', isClue && 'word-evidence'].filter(Boolean);
    const notes = [label, ...names.map((name) => `${legend.lvc}: ${name}`), isClue && legend.evidence].filter(Boolean);
    return (
      <button
        type="button"
        key={at}
        class="word"
        aria-label={[token.text, ...notes].join(', ')}
        aria-pressed={props.pressed?.includes(at)}
        tabIndex={props.cursor === at ? 0 : -1}
        disabled={props.disabled}
        onClick={() => props.onChoose(at)}
      >
        <span class={['word-form', ...marks].join(' ')}>{token.text}</span>
        {label && <small>{label}</small>}
      </button>
    );
  }

  return (
    <li>
      {runsOf(sentence).map((run) => (
        <Fragment key={run[0]}>
          <span class="reader-run">{run.map(word)}</span>{' '}
        </Fragment>
      ))}
      {lvcs.length > 0 && <Joins lvcs={lvcs} chosenSenses={props.chosenSenses} />}
    </li>
  );
}
