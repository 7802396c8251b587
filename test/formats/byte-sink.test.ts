import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteSink } from '../../lib/formats/byte-sink.ts';

test('encodes any text as UTF-8, and keeps it while growing', () => {
  const texts = fc.array(
    fc.string({ unit: fc.constantFrom(...'a\0\x7f\x80ő\u07ff\u0800„😀'), maxLength: 120, size: 'max' }),
  );
  const property = fc.property(texts, fc.nat(70_000), (pieces, padding) => {
    const sink = new ByteSink();
    for (const piece of pieces) sink.text(piece, 9);
    sink.text('ő'.repeat(padding));
    const bytes = sink.take();
    sink.text('next');
    expect(bytes.toString()).toBe([...pieces, 'ő'.repeat(padding)].join('\t'));
    expect(sink.take().toString()).toBe('next');
  });
  fc.assert(property, { seed: 1 });
});
