// The quote that a path stands for today, read from its own page.
import type { Definition, IslandProps, Result } from '../../calculators/definition.ts';
import { evaluate } from '../../calculators/evaluate.ts';
import { definitions } from '../../calculators/hydrate.ts';
import { quotableResult } from '../../calculators/quote.ts';
import { href, pathOf } from '../../reference/addresses.ts';
import { openAidLink } from '../../share/aid-link.ts';
import { decodeLink, MAIN_KEY } from '../../share/link-code.ts';
import type { Quotable } from '../../share/quotable.ts';

async function calculation(page: Document, island: HTMLElement, path: string): Promise<Quotable | undefined> {
  const script = page.querySelector('main script[src]')?.getAttribute('src') ?? '';
  await import(/* @vite-ignore */ script);
  const definition = definitions[island.dataset.island ?? ''] as Definition<'text', Result>;
  await definition.lazy?.load();
  const read = decodeLink(definition, new URL(path, location.href).searchParams.get(MAIN_KEY) ?? '', Infinity);
  if ('fault' in read) return undefined;
  const { result } = evaluate(definition.calculate, read.state);
  const props: IslandProps<unknown> = JSON.parse(island.dataset.props ?? '');
  return result && quotableResult(props, result, definition.sentence(result, read.state), path);
}

/** Nothing, if the site no longer has it. Rejects if its page cannot be reached. */
export async function findQuote(path: string): Promise<Quotable | undefined> {
  const [place = '', code] = path.split('=');
  const response = await fetch(href(place.replace(/[#?].*/, '')));
  if (response.status === 404) return undefined;
  // Parsing the page's styles would offend this page's security policy. A Wi-Fi sign-in page has no such part.
  const [main] = /<main id="?main[^]*<\/main>/.exec(await response.text()) ?? [];
  if (!response.ok || !main) throw new Error(`${path} did not load.`);
  const page = new DOMParser().parseFromString(main, 'text/html');

  const moved = page.querySelector('[data-moved] a')?.getAttribute('href');
  if (moved) return findQuote(pathOf(moved));
  const island = page.querySelector<HTMLElement>('.tool [data-island]');
  if (island) return calculation(page, island, path);
  const quotes = Array.from(page.querySelectorAll('[data-quote]'), (button): Quotable =>
    JSON.parse(button.getAttribute('data-quote') ?? ''),
  );
  if (!code) return quotes.find((quote) => quote.path === path);
  const codes = quotes.map((quote) => quote.path.split('=')[1] ?? '');
  const opened = openAidLink(code, codes);
  const outcome = opened.code ? quotes[codes.indexOf(opened.code)] : undefined;
  return outcome && opened.trouble ? { ...outcome, marks: ['Edited since it was added', ...outcome.marks] } : outcome;
}
