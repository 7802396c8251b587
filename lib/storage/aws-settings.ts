interface ClientSettings {
  readonly maxAttempts: number;
  readonly retryMode: string;
  readonly requestHandler: { readonly connectionTimeout: number; readonly socketTimeout: number };
}

/** By default the SDK waits for ever. Adaptive retries slow a large import to the rate that the table allows. */
export function clientSettings(): ClientSettings {
  return { maxAttempts: 5, retryMode: 'adaptive', requestHandler: { connectionTimeout: 5000, socketTimeout: 5000 } };
}
