// Writes a ruling or a calculation out for each kind of forum.
import { bbcodeLiteral, discordLinkLiteral, markdownLiteral, plainLiteral } from './literal-text.ts';
import type { Quotable } from './quotable.ts';

/** A quote's parts, each already made literal. */
interface Parts {
  title: string;
  marks: string;
  text: string;
  working: string[];
  credit: string;
  url: string;
}

export interface QuoteFormat {
  label: string;
  literal: (text: string) => string;
  /** For the text of a link, where that differs. */
  linkLiteral?: (text: string) => string;
  link: (text: string, url: string) => string;
  write: (parts: Parts) => string;
  /** The most characters that a post may hold. */
  limit?: number;
}

const lines = (...all: string[]): string[] => all.filter(Boolean);

function bbcode(tag: string): Omit<QuoteFormat, 'label'> {
  const link: QuoteFormat['link'] = (text, url) => `[url=${url}]${text}[/url]`;
  const write = ({ title, marks, text, working, credit, url }: Parts): string =>
    `[${tag}]${lines(`[b]${link(title, url)}[/b]`, marks && `[b]${marks}[/b]`, text, ...working, `[i]${credit}[/i]`).join('\n')}[/${tag}]`;
  return { literal: bbcodeLiteral, link, write };
}

/** Markdown needs an empty line between paragraphs; Discord shows one as a gap. */
function markdown(between: string): Omit<QuoteFormat, 'label'> {
  const link: QuoteFormat['link'] = (text, url) => `[${text}](${url})`;
  const write = ({ title, marks, text, working, credit, url }: Parts): string =>
    `> ${lines(`**${link(title, url)}**`, marks && `**${marks}**`, text, working.join('\n> '), `*${credit}*`).join(between)}`;
  return { literal: markdownLiteral, link, write };
}

const plain: Omit<QuoteFormat, 'label'> = {
  literal: plainLiteral,
  link: (text, url) => `${text}: ${url}`,
  write: ({ title, marks, text, working, credit, url }) =>
    lines(title, marks, text, ...working, credit, url).join('\n'),
};

/** The keys are saved in readers' browsers, so they never change. */
export const QUOTE_FORMATS = {
  bbcode: { label: 'BBCode', ...bbcode('quote') },
  bgg: { label: 'BoardGameGeek', ...bbcode('q') },
  markdown: { label: 'Markdown', ...markdown('\n>\n> ') },
  discord: { label: 'Discord', ...markdown('\n> '), linkLiteral: discordLinkLiteral, limit: 2000 },
  plain: { label: 'Plain text', ...plain },
} satisfies Record<string, QuoteFormat>;

export type FormatName = keyof typeof QUOTE_FORMATS;

/** A quote, and whether it had to be shortened, or is still over its forum's limit. */
export interface WrittenQuote {
  text: string;
  fit: 'whole' | 'shortened' | 'too-long';
}

/** Writes a quote. To fit a limit it drops working, then the middle of the text, and never the marks or the link. */
export function writeQuote(name: FormatName, quote: Quotable, url: string, withWorking: boolean): WrittenQuote {
  const { literal, linkLiteral = literal, write, limit = Infinity }: QuoteFormat = QUOTE_FORMATS[name];
  const steps = (withWorking ? (quote.working ?? []) : []).map((line, place) => `${place + 1}. ${literal(line)}`);
  const fixed = {
    title: linkLiteral(quote.title),
    marks: literal(quote.marks.join('; ')),
    credit: literal(lines(quote.credit, quote.source).join('. ')),
    url,
  };
  const written = (text: string, working: string[]): string => write({ ...fixed, text: literal(text), working });

  const whole = written(quote.text, steps);
  if (whole.length <= limit) return { text: whole, fit: 'whole' };
  for (let kept = steps.length - 1; kept >= 0; kept--) {
    const text = written(quote.text, kept > 0 ? [...steps.slice(0, kept), '… (the rest is at the link)'] : []);
    if (text.length <= limit) return { text, fit: 'shortened' };
  }
  // A sentence may have its answer at either end, so both ends stay.
  const words = quote.text.split(' ');
  for (let kept = Math.min(Math.floor((words.length - 1) / 2), limit); kept > 0; kept--) {
    const text = written([...words.slice(0, kept), '…', ...words.slice(-kept)].join(' '), []);
    if (text.length <= limit) return { text, fit: 'shortened' };
  }
  const bare = written('See the link.', []);
  return { text: bare, fit: bare.length <= limit ? 'shortened' : 'too-long' };
}
