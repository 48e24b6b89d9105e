/** The different codes in a line such as "AG, ao and a BQ". A lone letter is a word, or a code half typed. */
export function codesIn(typed: string): string[] {
  const words =
    typed
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .toUpperCase()
      .match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return [...new Set(words)].filter((word) => word !== 'AND');
}
