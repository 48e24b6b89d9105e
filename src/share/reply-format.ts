// Writes several quotes out as one post.
import { counted } from '@tablejudge/logic/text';
import type { Quotable } from './quotable.ts';
import { type FormatName, QUOTE_FORMATS, type QuoteFormat, writeQuote, type WrittenQuote } from './quote-formats.ts';

export type LinkedQuote = Quotable & { url: string };

/**
 * Each quote with its own link, marks and standing; then each source once; then `url`, which opens them all. To fit a limit
 * it drops the working, and then whole quotes from the end: a verdict that is cut short could mislead.
 */
export function writeReply(name: FormatName, quotes: LinkedQuote[], url: string, withWorking: boolean): WrittenQuote {
  const { literal, link, limit = Infinity }: QuoteFormat = QUOTE_FORMATS[name];

  function written(count: number, working: boolean): WrittenQuote {
    const kept = quotes.slice(0, count);
    const each = kept.map((quote, place) =>
      writeQuote(name, { ...quote, title: `${place + 1}. ${quote.title}`, source: '' }, quote.url, working),
    );
    const sources = [...new Set(kept.map(({ source }) => source))].map((source) => {
      const numbers = kept.flatMap((quote, place) => (quote.source === source ? place + 1 : []));
      return literal(`${source} (${numbers.length > 1 ? 'quotes' : 'quote'} ${numbers.join(', ')}).`);
    });
    const rest = quotes.length - count;
    const whole = rest > 0 ? `${counted(rest, count > 0 ? 'more quote' : 'quote')} on one page` : 'All on one page';
    const blocks = [...each.map(({ text }) => text), sources.join(' '), url && link(whole, url)];
    const text = blocks.filter(Boolean).join('\n\n');
    const isCut = rest > 0 || working !== withWorking || each.some(({ fit }) => fit !== 'whole');
    return { text, fit: text.length > limit || (rest > 0 && !url) ? 'too-long' : isCut ? 'shortened' : 'whole' };
  }

  const whole = written(quotes.length, withWorking);
  if (whole.fit !== 'too-long') return whole;
  for (let count = quotes.length; count >= 0; count--) {
    const shorter = written(count, false);
    if (shorter.fit !== 'too-long') return shorter;
  }
  return whole;
}
