export const MAX_FILE_MEGABYTES: number = 5;

export const OTHER_ENCODINGS = ['windows-1250', 'iso-8859-2', 'windows-1252'] as const;

const SAMPLE_CHARACTERS = 90;

export function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The encoding that a byte order mark declares, or else UTF-8. Others are never guessed: the user chooses. */
export function declaredEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** The accented words of a text, in which a wrong encoding shows. */
export function accentedSample(text: string): string {
  const seen = new Set<string>();
  const words = text.split(/\s+/).filter((word) => {
    const unseen = [...word].filter((letter) => letter > '~' && !seen.has(letter));
    for (const letter of unseen) seen.add(letter);
    return unseen.length > 0;
  });
  return words.join(' ').slice(0, SAMPLE_CHARACTERS);
}
