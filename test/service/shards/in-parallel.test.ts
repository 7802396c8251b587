import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inParallel } from '../../../lib/service/shards/in-parallel.ts';

test.each([0, 1, 6])(
  'with %i helpers, order is kept up to the first failure, and few tasks are held',
  async (count) => {
    let taken = 0;
    async function* tasks() {
      while (taken < 60) yield taken++;
      throw new Error('planning');
    }
    const work = (task) => (task === 58 ? Promise.reject(new Error('task')) : setTimeout((task * 7) % 20, task));
    const helpers = Array.from({ length: count }, () => ({ isReady: true, run: work }));
    const results = [];
    const collect = async () => {
      for await (const result of inParallel(tasks(), { helpers, runHere: work })) {
        expect(taken - results.length).toBeLessThanOrEqual(4 * (count + 1));
        results.push(result);
      }
    };
    await expect(collect()).rejects.toThrow('task');
    expect(results).toEqual([...Array(58).keys()]);
  },
);
