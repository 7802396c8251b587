import type { JSX } from 'preact';
import { useApp } from '../app-context.ts';
import { ErrorNotice, Loading } from '../components/index.ts';
import { useMessages } from '../i18n.ts';
import type { Async } from '../use-async.ts';
import { MESSAGES } from './messages.ts';
import type { Evidence } from './tagged.ts';

interface Props {
  readonly sense: string;
  /** Missing until the request for it has answered. */
  readonly evidence?: readonly Evidence[];
  readonly request: Async<unknown>;
}

export function EvidenceList({ sense, evidence, request }: Props): JSX.Element {
  const { lang, locale } = useApp();
  const t = useMessages(MESSAGES);
  const signed = { signDisplay: 'always', minimumFractionDigits: 2, maximumFractionDigits: 2 } as const;
  return (
    <section class="stack tight">
      <h3>{t.evidence(sense)}</h3>
      {!evidence && (request.error ? <ErrorNotice error={request.error} retry={request.reload} /> : <Loading />)}
      {evidence?.length === 0 && <p class="hint">{t.noEvidence}</p>}
      <ul class="reader-clues">
        {evidence?.map(({ kind, value, weight, spans }) => (
          <li key={`${kind} ${spans}`}>
            <span>
              <span class="text word-evidence" lang={lang}>
                {value.replaceAll('|', ' ')}
              </span>{' '}
              <span class="hint">{t.kinds[kind] ?? kind}</span>
            </span>
            <span class="number hint">{weight.toLocaleString(locale, signed)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
