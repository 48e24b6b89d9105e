import { readFileSync } from 'node:fs';

/** Reads `REPOSITORY_URL`, the web address of the repository that takes readers' reports and edits. */
export function parseRepositoryUrl(text: string | undefined): string | undefined {
  if (!text?.trim()) return undefined;
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new Error('REPOSITORY_URL must be a web address with no password, such as https://github.com/owner/name.');
  }
  return url.href.replace(/(\.git)?\/*$/, '');
}

/** Opens a new report on a ruling or a card, with its id and its page filled in. */
export function reportAddress(repository: string, id: string, page: string): string {
  const body = `Page: ${page}\n\nWhat is wrong, and which source or card shows it?\n`;
  return `${repository}/issues/new?${new URLSearchParams({ title: `Error in ${id}`, body })}`;
}

/** Opens a file in the repository's own editor, at the entry with this id if the file has one. */
export function editAddress(repository: string, file: string, id?: string): string {
  const starts = [`- id: ${id}`, `- code: ${id}`];
  const line =
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((text) => starts.includes(text.trim())) + 1;
  return `${repository}/edit/${process.env.REPOSITORY_BRANCH || 'main'}/${file}${line ? `#L${line}` : ''}`;
}
