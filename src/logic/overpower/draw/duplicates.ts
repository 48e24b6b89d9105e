// Sorts a draw pile into its different cards, and those into the sets whose members duplicate each other.
import { openTable } from '../../table.ts';
import { counted, listed } from '../../text/phrases.ts';
import { ourStep, step, type Step } from '../../working.ts';
import type { DeckSpecial } from '../battlesite/specials.ts';
import { isForAnyone } from '../cards/owners.ts';
import type { BasicEntry, ResolvedDeck } from '../deck/resolve-deck.ts';
import HAND_ABILITIES from '../generated/hand-abilities.ts';
import { grouped } from '../grouped.ts';
import { nameKey } from '../names.ts';

const abilities = /* @__PURE__ */ openTable<{
  id: string;
  /** A character keeps duplicates `of` a Special, `most` at most. A Home Base keeps Power cards of a `level`. */
  keepsDuplicates?: { of?: string; most?: number; level?: number };
  draws?: number;
}>(HAND_ABILITIES);

const HAND_SIZE = 8;

export type PileList = 'teamSpecials' | 'activators' | 'otherCards' | 'basicCards';

/** What a card's duplicates have in common. */
export interface Likeness {
  key: string;
  label: string;
  /** How many of them a hand may keep. */
  kept: number;
  /** Why the others go, or why they stay. */
  rule: Step;
}

/** An entry of one of the deck's lists. Only a basic card's has more than one copy. */
export interface PileEntry {
  list: PileList;
  index: number;
  /** The same for every copy of a card. Links hold it, so its form never changes. */
  key: string;
  label: string;
  /** A listed Special's owner and code. */
  detail?: string;
  copies: number;
  /** Missing where it is described too loosely to tell. */
  likeness?: Likeness;
}

type Described = Pick<PileEntry, 'key' | 'label' | 'detail' | 'likeness'>;

const copyOf = (key: string, label: string): Described => ({
  key,
  label,
  likeness: { key, label, kept: 1, rule: step('Copies of one card are duplicates.', 'op-duplicates-by-card-type') },
});

function special({ team, teamSpecials }: ResolvedDeck, each: DeckSpecial): Described {
  const { card, family, name, code } = each;
  const hasNamesake = card && teamSpecials.some((other) => other.card?.name === card.name && other.card !== card);
  const copy = copyOf(
    `special ${card?.id ?? `${family} ${nameKey(name) || code}`}`,
    hasNamesake ? `${card.name} (${card.owner} ${code})` : (card?.name ?? (name || each.label)),
  );
  const { key, label } = copy;
  if (!card && !name && !code) return { key, label };
  const keeper =
    card && team.find((member) => abilities.get(member.card.listed?.id ?? '')?.keepsDuplicates?.of === card.id);
  if (keeper) {
    const { most = Infinity } = abilities.get(keeper.card.listed?.id ?? '')?.keepsDuplicates ?? {};
    const text = `${keeper.card.label} can keep ${most === Infinity ? 'duplicates' : counted(most, 'duplicate')} of ${label}.`;
    return { key, label, likeness: { key, label, kept: most + 1, rule: step(text, 'op-inherent-ability') } };
  }
  const marked = isForAnyone(each) && teamSpecials.find((other) => other.card?.duplicatesCode && other.code === code);
  if (!marked) return copy;
  const text = `${marked.card?.name} counts as a duplicate of every Any Hero or Any Character ${code}.`;
  const rule = step(text, 'op-duplicates');
  return { key, label, likeness: { key: `code ${code}`, label: `${code} Specials for anyone`, kept: 1, rule } };
}

function basic({ homeBase }: ResolvedDeck, { kind, type, level, name = '', label }: BasicEntry): Described {
  const key = ['basic', kind, type, level, nameKey(name)].join(' ');
  if (kind !== 'power') return name || (type && level) ? copyOf(key, label) : { key, label };
  const byType = level && abilities.get(homeBase?.id ?? '')?.keepsDuplicates?.level === level;
  if (!level || (byType && !type)) return { key, label };
  const rule = byType
    ? step(
        `At ${homeBase?.name}, level ${level} Power cards are duplicates only if their types match.`,
        'op-inherent-ability',
      )
    : step('Power cards of one level are duplicates, whatever their types.', 'op-duplicate-power-cards');
  const set = `${byType ? type : 'Level'} ${level} Power cards`;
  return { key, label, likeness: { key: set, label: set, kept: 1, rule } };
}

/** Every entry of the draw pile. The Specials under the site are not in it. */
export function pileOf(deck: ResolvedDeck): PileEntry[] {
  const entries = (list: PileList, cards: (Described & { copies?: number })[]): PileEntry[] =>
    cards.map((card, index) => ({ list, index, copies: 1, ...card }));
  const events = step('Of several Events, one is played and the others are discarded.', 'op-two-events-in-hand');
  return [
    ...entries(
      'basicCards',
      deck.basicCards.map((card) => ({ ...basic(deck, card), copies: card.copies })),
    ),
    ...entries(
      'teamSpecials',
      deck.teamSpecials.map((each) => ({
        ...special(deck, each),
        ...(each.card && { detail: `${each.card.owner} · ${each.code}` }),
      })),
    ),
    ...entries(
      'activators',
      deck.activators.map(({ card, family }) => {
        const [key, label] = [`activator ${card.listed?.id ?? nameKey(card.label)}`, `${card.label} Activator`];
        const rule = step('Activators that are clones are duplicates.', 'op-activator-duplicates');
        const likeness = { key: `clones ${family}`, label: `${card.mainName} Activators`, kept: 1, rule };
        return { key, label, likeness: family ? likeness : undefined };
      }),
    ),
    ...entries(
      'otherCards',
      deck.otherCards.map(({ entry, label, card }) => ({
        ...copyOf(`other ${entry}`, label),
        ...(card?.kind === 'Event' && { likeness: { key: 'events', label: 'Events', kept: 1, rule: events } }),
      })),
    ),
  ];
}

/** The entries that duplicate each other, set by set. */
export function setsIn(pile: PileEntry[]): { likeness: Likeness; entries: PileEntry[] }[] {
  const sets = grouped(
    pile.filter(({ likeness }) => likeness),
    ({ likeness }) => likeness?.key ?? '',
  );
  return [...sets.values()].map((entries) => ({ likeness: entries[0]?.likeness as Likeness, entries }));
}

/** Says which cards were described too loosely to find their duplicates, if that could matter. */
export function looseCards(pile: PileEntry[], cardCount: number): Step[] {
  const labels = [...new Set(pile.flatMap(({ likeness, label }) => (likeness ? [] : `"${label}"`)))];
  if (labels.length === 0 || cardCount < 2) return [];
  const text = `We cannot tell what duplicates a card entered only as ${listed(labels, 'or')}, so we count none. Give its type and level, or its name.`;
  return [ourStep(text, 'op-duplicates-by-card-type')];
}

/** How many cards this deck draws, and why. */
export function handSizeOf({ homeBase }: ResolvedDeck): [size: number, why: Step] {
  const size = abilities.get(homeBase?.id ?? '')?.draws;
  return [
    size ?? HAND_SIZE,
    step(size ? `At ${homeBase?.name} a hand is ${size} cards.` : `A hand is ${HAND_SIZE} cards.`, 'op-hand-size'),
  ];
}

/** The listed characters and locations whose ability keeps some duplicates, each with the Special that it names, if any. */
export const duplicateKeepers = (): { id: string; special?: string }[] =>
  abilities.all().flatMap(({ id, keepsDuplicates }) => (keepsDuplicates ? { id, special: keepsDuplicates.of } : []));
