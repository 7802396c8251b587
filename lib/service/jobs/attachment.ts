/** The Content-Disposition of a result (RFC 6266): a plain name for old clients, and the real one percent-encoded. */
export function attachment(key: string): string {
  const name = key.slice(key.lastIndexOf('/') + 1).replace(/[\p{C}\\]/gu, '_');
  const plain = name.replace(/[^\w .+-]/gu, '_');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}
