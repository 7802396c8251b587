import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createKey, listKeys, revokeKey } from '../../lib/service/keys.ts';
import { openStore } from '../../lib/storage/embedded.ts';
import { closedApp } from '../http/access/closed-app.ts';
import { lexema, scratchFolder } from './lexema.ts';

test('a key is printed once, stored hashed, listed and revoked', async () => {
  const folder = scratchFolder();
  const keys = (...args) => lexema(['keys', ...args, '--store', folder]);
  const me = (key) => closedApp({ store: openStore(folder) }).call('/v1/me', key);

  const key = keys('create', 'Könyvtár', '--scope', 'Annotate').stdout.trim();
  const { scopes, keyId } = await (await me(key)).json();
  expect(scopes).toEqual(['tag', 'annotate']);
  const stored = readFileSync(join(folder, 'table.mdb'), 'latin1');
  expect(stored).toContain(keyId);
  expect(stored).not.toContain(key.slice(4));
  expect(keys('list').stdout).toMatch(new RegExp(`^${keyId} +annotate +\\S+ +Könyvtár\n$`));

  expect(keys('revoke', 'Könyvtár').stderr).toContain('within 30 seconds');
  expect((await me(key)).status).toBe(401);
  expect(keys('revoke', key)).toMatchObject({ status: 1, stderr: expect.stringContaining(`no key "${keyId}"`) });
});

test('keys that share a name are revoked by id or by the key', async () => {
  const store = openStore(scratchFolder());
  const first = await createKey(store, { name: 'app', scope: 'tag' });
  const second = await createKey(store, { name: 'app', scope: 'tag' });
  await expect(revokeKey(store, 'app')).rejects.toThrow(second.id);
  await revokeKey(store, first.id);
  expect(await listKeys(store)).toMatchObject([{ id: second.id }]);
  await revokeKey(store, second.key);
  expect(await listKeys(store)).toEqual([]);
});

test.each([' ', 'a\u001b[2J', 'x'.repeat(101)])('the name %j is refused', async (name) => {
  await expect(createKey(openStore(scratchFolder()), { name, scope: 'tag' })).rejects.toThrow('one line');
});
