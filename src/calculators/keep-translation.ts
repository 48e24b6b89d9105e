// Loads on a translated page. Sentences that a redraw leaves alone keep their translation, so the form does not flicker.

/** A translator moves words across these, so a sentence is all that lies within any other element. */
const INLINE = 'font, span, a, b, strong, em, i, u, small, mark, abbr, sub, sup, tspan';
const CHANGES = { subtree: true, childList: true, characterData: true, attributes: true };

const sentenceOf = (node: Node): Element | undefined =>
  (node instanceof Element ? node : node.parentElement)?.closest(`:not(${INLINE})`) ?? undefined;

interface Seen {
  node: Node;
  sentence?: Element;
  text: string | null;
  children: ChildNode[];
}

function see(node: Node): Seen[] {
  const children = [...node.childNodes];
  return [{ node, sentence: sentenceOf(node), text: node.nodeValue, children }, ...children.flatMap(see)];
}

/** A sentence's own nodes, without those of any sentence inside it. */
const partsOf = (sentence: Element): Seen[] => see(sentence).filter((seen) => seen.sentence === sentence);
const isTranslation = ({ node }: Seen): boolean => node.nodeName === 'FONT';
const numbersIn = (parts: Seen[]): string[] => parts.flatMap(({ text }) => text?.match(/\d+/g) ?? []);

/** Moves only what is out of place, since a control that moves loses the focus. */
function putBack({ node, text, children }: Seen): void {
  if (node.nodeValue !== text) node.nodeValue = text;
  for (const child of [...node.childNodes]) if (!children.includes(child)) child.remove();
  let next = node.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else node.insertBefore(child, next);
  }
}

/** Each sentence that has changed, as Preact left it. */
const drawn = new WeakMap<Element, Seen[]>();
/** Sentences that stay in English until they next change. */
const refused = new WeakSet<Element>();
/** Sentences that changed again before their translation came. The next to come may be of the old words. */
const overtaken = new WeakSet<Element>();

// A translation takes time, and may come back after a later key has changed the sentence.
const checker = new MutationObserver((changes) => {
  for (const sentence of new Set(changes.flatMap(({ target }) => sentenceOf(target) ?? []))) {
    const truth = drawn.get(sentence);
    if (!truth) continue;
    const parts = partsOf(sentence);
    if (!(parts.some(isTranslation) && overtaken.delete(sentence))) {
      const shown = numbersIn(parts);
      if (numbersIn(truth).every((number) => shown.includes(number))) continue;
      refused.add(sentence);
      sentence.setAttribute('translate', 'no');
    }
    truth.forEach(putBack);
  }
  checker.takeRecords();
});

function remember(sentence: Element): void {
  if (refused.delete(sentence)) sentence.removeAttribute('translate');
  drawn.set(sentence, partsOf(sentence));
}

/** Runs `undo` and then `draw`, and puts back the translation of all that `draw` left alone. */
export function keepTranslation(undo: () => void, draw: () => void): void {
  const islands = [...document.querySelectorAll('[data-island]')];
  const focused = document.activeElement as HTMLElement;
  const translated = islands.flatMap(see);
  undo();
  for (const island of islands) checker.observe(island, CHANGES);
  checker.takeRecords();
  draw();
  const changed = new Set(checker.takeRecords().flatMap(({ target }) => sentenceOf(target) ?? []));
  for (const seen of translated) if (seen.sentence && !changed.has(seen.sentence)) putBack(seen);
  const done = new Set(translated.filter(isTranslation).map(({ sentence }) => sentence));
  for (const sentence of changed) if (!done.has(sentence)) overtaken.add(sentence);
  changed.forEach(remember);
  checker.takeRecords();
  if (document.activeElement === document.body) focused.focus({ preventScroll: true });
}
