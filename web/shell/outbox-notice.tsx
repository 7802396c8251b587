import type { JSX } from 'preact';
import { useMessages } from '../i18n.ts';
import { discard, type Entry, retry, useOutbox } from '../outbox.ts';
import { MESSAGES } from './messages.ts';

const QUOTED_CHARACTERS = 60;

function quote({ body }: Entry): string {
  const line = body.senses?.[0];
  return line ? `${line.keyword} → ${line.sense}` : (body.lvcs?.[0].text.slice(0, QUOTED_CHARACTERS) ?? '');
}

/** Shows, over every view, the annotations that have not reached the server. */
export function OutboxNotice(): JSX.Element {
  const t = useMessages(MESSAGES);
  const { pending, refused, stalled } = useOutbox();
  return (
    <>
      {stalled && pending.length > 0 && (
        <p class="notice warning" role="status">
          {t.waiting(pending.length)}
        </p>
      )}
      {refused.map((entry) => (
        <div class="notice error" role="alert" key={entry.key}>
          <p>
            <strong>{t.refused}</strong> <q class="text">{quote(entry)}</q> <span lang="en">{entry.refusal}</span>
          </p>
          <button type="button" class="button small" onClick={() => retry(entry)}>
            {t.retry}
          </button>
          <button type="button" class="button small" onClick={() => discard(entry)}>
            {t.discard}
          </button>
        </div>
      ))}
    </>
  );
}
