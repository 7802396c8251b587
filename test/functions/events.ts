import type { APIGatewayProxyEventV2 } from 'aws-lambda';

export function httpApiEvent(method: string, url: string, json?: object, headers = {}): APIGatewayProxyEventV2 {
  const [path, rawQueryString = ''] = url.split('?');
  const domainName = 'a1b2c3d4e5.execute-api.eu-central-1.amazonaws.com';
  const body = json && JSON.stringify(json);
  const content = body && { 'content-length': String(Buffer.byteLength(body)), 'content-type': 'application/json' };
  return {
    version: '2.0',
    routeKey: '$default',
    rawPath: path,
    rawQueryString,
    headers: { host: domainName, ...content, ...headers },
    requestContext: {
      accountId: '123456789012',
      apiId: 'a1b2c3d4e5',
      domainName,
      domainPrefix: 'a1b2c3d4e5',
      http: { method, path, protocol: 'HTTP/1.1', sourceIp: '192.0.2.1', userAgent: 'curl/8.5.0' },
      requestId: 'Kq3xWhT1FiAEJzA=',
      routeKey: '$default',
      stage: '$default',
      time: '01/Dec/2026:12:00:00 +0000',
      timeEpoch: 1796126400000,
    },
    body,
    isBase64Encoded: false,
  };
}

/** A kwic table of these lines. */
export function kwicFile(lines): string {
  const rows = lines.map(({ lemma, sense, left, keyword, right }) => [lemma, sense, left, keyword, right].join('\t'));
  return ['lemma\tsense\tleft\tkeyword\tright', ...rows].join('\n');
}
