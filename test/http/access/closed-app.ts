import { accessFromEnvironment } from '../../../lib/http/access/policy.ts';
import { createApp } from '../../../lib/http/app.ts';
import { createKey } from '../../../lib/service/keys.ts';
import { testContext } from '../context.ts';

/** The app as a stack runs it. */
export function closedApp(overrides = {}, environment = {}) {
  const context = testContext({ access: accessFromEnvironment(environment), ...overrides });
  const app = createApp(context);
  return {
    app,
    store: context.store,
    keyFor: async (scope) => (await createKey(context.store, { name: scope, scope })).key,
    call: async (path, credential?, init: RequestInit = {}) =>
      app.request(path, {
        ...init,
        headers: { ...(credential && { authorization: `Bearer ${credential}` }), ...init.headers },
      }),
  };
}

export async function operations() {
  const { paths } = await (await createApp(testContext()).request('/v1/openapi.json')).json();
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
}
