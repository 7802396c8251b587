import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Answer, type Client, createClient } from '../../lib/client/index.ts';
import { connectOutbox } from '../outbox.ts';
import { type Async, useAsync } from '../use-async.ts';
import { useStored } from '../use-stored.ts';

export interface Session {
  readonly client: Client;
  readonly caller: Async<Answer<'me'>>;
  /** Set while the server wants a key: it was given none, or refused the one given. */
  readonly locked?: 'missing' | 'refused';
  /** The empty string forgets it. */
  setKey(key: string): void;
}

/** The key stays in this tab's session storage, and travels only in a header to the page's own origin. */
export function useSession(): Session {
  const [key, storeKey] = useStored('key', '');
  const [locked, setLocked] = useState<Session['locked']>();
  const client = useMemo(() => {
    async function send(url: string, init: RequestInit): Promise<Response> {
      const response = await fetch(url, init);
      if (response.status === 401) {
        setLocked((before) => before ?? (key ? 'refused' : 'missing'));
        if (key) storeKey('');
      }
      return response;
    }
    return createClient({ url: new URL('.', location.href), key, fetch: send });
  }, [key]);
  const caller = useAsync(() => client.me(), [client]);
  const mayWrite = !locked && caller.value?.scopes.includes('annotate');
  useEffect(() => connectOutbox(mayWrite ? client : undefined), [client, mayWrite]);

  function setKey(next: string): void {
    // Nothing else can be a key, and `fetch` would throw on it as if the network had failed.
    if (!/^[!-~]*$/.test(next)) setLocked('refused');
    else {
      storeKey(next);
      setLocked(next ? undefined : 'missing');
    }
  }
  return { client, caller, locked, setKey };
}
