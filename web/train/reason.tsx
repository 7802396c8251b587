import type { JSX } from 'preact';
import { useFigures } from '../figures.ts';
import { useMessages } from '../i18n.ts';
import { RUN_MESSAGES } from './run-messages.ts';
import type { RunModel } from './types.ts';

/** The API words the gate's findings in English, so their figures are read out to be said in the page's language. */
const COMPARED = /on (\d+) earlier annotations, \w+ is ([\d.]+) with the new ones and ([\d.]+) without/;
const PROBED = /Of (\d+) probes it gets (\d+) right, and the live model (\d+)/;
const UNCHECKED = /no probe applies/;

export function Reason({ outcome, reason = '' }: Pick<RunModel, 'outcome' | 'reason'>): JSX.Element {
  const t = useMessages(RUN_MESSAGES);
  const { percent } = useFigures();
  const [compared, probed] = [COMPARED.exec(reason), PROBED.exec(reason)];
  const sentences = [
    compared && t.compared(compared[1], percent(Number(compared[2])), percent(Number(compared[3]))),
    probed && t.probed(probed[1], probed[2], probed[3]),
    UNCHECKED.test(reason) && t.unchecked,
    (t.meaning as Partial<Record<typeof outcome, string>>)[outcome],
  ].filter(Boolean);
  return (
    <p class="train-reason" lang={sentences.length > 0 ? undefined : 'en'}>
      {sentences.join(' ') || reason}
    </p>
  );
}
