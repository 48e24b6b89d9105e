// How a finding points to cards of the draw pile, and takes them out.
import { listed } from '../../text/phrases.ts';
import type { Step } from '../../working.ts';
import { grouped } from '../grouped.ts';
import type { Mend, Problem } from '../mend.ts';
import type { ResolvedDeck } from './resolve-deck.ts';
import type { WholeDeck } from './types.ts';

type List = 'teamSpecials' | 'otherCards' | 'basicCards';

interface Entry {
  entry: unknown;
  label: string;
  copies?: number;
}

/** How many cards these entries stand for. */
export function copiesOf(entries: { label: string; copies?: number }[]): number {
  return entries.reduce((sum, { copies = 1 }) => sum + copies, 0);
}

/** Cards in a sentence, with copies counted: "Sabotage and 2 × Second Wind". */
export function named(entries: Entry[]): string {
  const same = [...grouped(entries, ({ label }) => label)];
  return listed(same.map(([label, each]) => (copiesOf(each) > 1 ? `${copiesOf(each)} × ${label}` : label)));
}

/** A sentence with its full stop, unless it ends in a name such as "Rebirth!". */
export function ended(sentence: string): string {
  return /[!.]$/.test(sentence) ? sentence : `${sentence}.`;
}

/** Where these entries are in the input: `otherCards[2]`. */
export function fieldsIn(deck: ResolvedDeck, list: List, entries: Entry[]): string[] {
  return entries.map((each) => `${list}[${(deck[list] as Entry[]).indexOf(each)}]`);
}

/** Takes these entries out of the deck. */
export function takeOut(deck: ResolvedDeck, list: List, leaving: Entry[]): Mend<WholeDeck> {
  const kept = (deck[list] as Entry[]).filter((each) => !leaving.includes(each));
  return { text: ended(`Take out ${named(leaving)}`), set: { [list]: kept.map(({ entry }) => entry) } };
}

/** A finding about cards that should not be in the deck, and the mend that takes them out. */
export function unwanted(
  deck: ResolvedDeck,
  list: List,
  entries: Entry[],
  why: Step,
): Problem<WholeDeck> & { mend: Mend<WholeDeck> } {
  return { ...why, fields: fieldsIn(deck, list, entries), mend: takeOut(deck, list, entries) };
}

/** A problem of several copies where one is allowed. `rule` says why, and the mend keeps the first. */
export function repeated(deck: ResolvedDeck, list: List, copies: Entry[], rule: Step): Problem<WholeDeck> {
  return {
    ...rule,
    text: `${rule.text}, and the deck has ${copiesOf(copies)}.`,
    fields: fieldsIn(deck, list, copies),
    mend: { ...takeOut(deck, list, copies.slice(1)), text: ended(`Keep one ${copies[0]?.label}`) },
  };
}
