import type { Element, ElementContent, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { toHtml } from 'hast-util-to-html';
import type { Term } from './model.ts';

/** Elements whose text is never linked. */
const LEFT_ALONE = new Set(['a', 'button', 'code', 'dt', 'figure', 'h1', 'h2', 'h3', 'h4', 'header', 'th']);

interface Spelling {
  term: Term;
  whole: RegExp;
}

/** A spelling with a capital must match in case; a lower-case one matches in any. */
function patternOf(spelling: string): string {
  const escaped = spelling.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const anyCase = spelling === spelling.toLowerCase();
  const cased = anyCase ? escaped.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`) : escaped;
  // "States" is no plural of "stat".
  const plural = /(?:[sxzo]|[cs]h)$/i.test(spelling) ? '(?:e?s)?' : 's?';
  return cased.replaceAll(' ', '\\s+') + plural;
}

/** Makes a function that links the first use of each of these terms in a piece of HTML. */
export function termLinker(terms: Term[], addressOf: (term: Term) => string): (html: string) => string {
  // The longest spelling goes first, so that "cost cap" is not taken for "cost".
  const written = terms
    .flatMap((term) => [term.term, ...term.spellings].map((text) => ({ term, text })))
    .sort((a, b) => b.text.length - a.text.length);
  if (written.length === 0) return (html) => html;
  const spellings: Spelling[] = written.map(({ term, text }) => ({ term, whole: RegExp(`^${patternOf(text)}$`) }));
  const any = RegExp(`(?<![\\w-])(${written.map(({ text }) => patternOf(text)).join('|')})(?![\\w-])`);

  function linkText(text: string, linked: Set<Term>): ElementContent[] {
    return text.split(any).map((value, place): ElementContent => {
      const term = place % 2 === 1 ? spellings.find(({ whole }) => whole.test(value))?.term : undefined;
      if (!term?.autoLink || linked.has(term)) return { type: 'text', value };
      linked.add(term);
      const properties = { className: ['term'], href: addressOf(term) };
      return { type: 'element', tagName: 'a', properties, children: [{ type: 'text', value }] };
    });
  }

  function walk(parent: Root | Element, linked: Set<Term>): void {
    parent.children = (parent.children as ElementContent[]).flatMap((child) => {
      if (child.type === 'text') return linkText(child.value, linked);
      if (child.type === 'element' && !LEFT_ALONE.has(child.tagName)) walk(child, linked);
      return child;
    });
  }

  return (html) => {
    const tree = fromHtml(html, { fragment: true });
    walk(tree, new Set());
    return toHtml(tree);
  };
}
