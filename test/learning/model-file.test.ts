import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildIndex, lookUp } from '../../lib/learning/hash-index.ts';
import { decodeModel, encodeModel } from '../../lib/learning/model-file.ts';

const kind = { name: 'test', version: 1 };
const models = fc.record({
  name: fc.string({ unit: 'grapheme' }),
  bytes: fc.int8Array(),
  parts: fc.array(fc.record({ keys: fc.int32Array(), weights: fc.float32Array() })),
});

it('reads back what it wrote, wherever the bytes start', () => {
  fc.assert(
    fc.property(models, fc.nat(8), (model, shift) => {
      const shifted = Uint8Array.from([...new Uint8Array(shift), ...encodeModel(kind, model)]).subarray(shift);
      expect(decodeModel(kind, shifted)).toEqual(model);
    }),
    { seed: 1 },
  );
});

it('refuses a file that is cut short', () => {
  const bytes = encodeModel(kind, { weights: new Int32Array(8) });
  for (let length = 0; length < bytes.length; length++) {
    expect(() => decodeModel(kind, bytes.slice(0, length))).toThrow(/cut short/);
  }
});

it('refuses a model trained on other features', () => {
  expect(() => decodeModel({ ...kind, version: 2 }, encodeModel(kind, {}))).toThrow(/version 1\. Retrain/);
});

it('indexes integers as a Map does', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer(), fc.nat(1e9))), fc.integer(), (entries, other) => {
      const map = new Map(entries);
      const index = buildIndex(map);
      for (const key of [...map.keys(), other]) expect(lookUp(index, key)).toBe(map.get(key) ?? -1);
    }),
    { seed: 1 },
  );
});
