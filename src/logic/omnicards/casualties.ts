// The sets of losers that a margin can pay for. There may be millions, so nothing here walks through them all.
import { MAX_LISTED_CHOICES } from './limits.ts';
import { byName, secondaryName, type Combatant } from './secondary.ts';

/** What the winner may destroy. Each set holds positions in the losing side's list, strongest card first. */
export interface Casualties {
  /** Sets to which no further card could be added. Any part of one is allowed too. Like cards are listed once. */
  choices: number[][];
  /** Whether there are more such sets than are listed. */
  moreChoices: boolean;
  /** A set with as many cards as possible. */
  mostCards: number[];
  /** A set with as much combat power as possible. */
  mostPower: number[];
}

interface Target {
  index: number;
  combatPower: number;
  name: string;
}

/** A search that never meets a dead end, so that its time goes with the sets listed and not the sets possible. */
function fullSets(targets: Target[], margin: number, most: number): Target[][] {
  const sets: Target[][] = [];
  const extend = (chosen: Target[], rest: Target[], left: number, weakestSpared: number): void => {
    const leftAfterAll = rest.reduce((remainder, { combatPower }) => remainder - combatPower, left);
    if (sets.length === most || leftAfterAll >= weakestSpared) return;
    const [next, ...others] = rest;
    if (!next) return void sets.push(chosen);
    if (next.combatPower <= left) extend([...chosen, next], others, left - next.combatPower, weakestSpared);
    // To spare this card is to spare those just like it: killing one of them in its place is the same choice.
    const unlike = others.filter(({ name }) => name !== next.name);
    extend(chosen, unlike, left, next.combatPower);
  };
  extend([], targets, margin, Infinity);
  return sets;
}

/** Takes the weakest card left for as long as the margin pays for it. */
function mostCards(targets: Target[], margin: number): Target[] {
  const set: Target[] = [];
  let left = margin;
  for (const target of targets.toReversed()) {
    left -= target.combatPower;
    if (left >= 0) set.unshift(target);
  }
  return set;
}

/** For each total within the margin, remembers the last card of one set that reaches it; then walks back. */
function mostPower(targets: Target[], margin: number): Target[] {
  const lastCard: (Target | undefined)[] = new Array(margin + 1);
  let best = 0;
  for (const target of targets) {
    for (let before = Math.min(best, margin - target.combatPower); before >= 0; before--) {
      if (before > 0 && !lastCard[before]) continue;
      lastCard[before + target.combatPower] ??= target;
      best = Math.max(best, before + target.combatPower);
    }
  }
  const set = targets.filter(({ combatPower }) => combatPower === 0);
  while (best > 0) {
    const card = lastCard[best] as Target;
    set.unshift(card);
    best -= card.combatPower;
  }
  return set;
}

/** The winner's choices: any losers whose combat power totals at most the margin. */
export function casualtiesWithin(margin: number, losers: Combatant[]): Casualties {
  const targets = losers
    .map((card, index) => ({ index, combatPower: card.combatPower, name: secondaryName(card) }))
    .filter(({ combatPower }) => combatPower <= margin)
    .sort((one, other) => other.combatPower - one.combatPower || byName(one.name, other.name));
  const positions = (set: Target[]): number[] => set.map(({ index }) => index);
  const sets = targets.length > 0 ? fullSets(targets, margin, MAX_LISTED_CHOICES + 1) : [];
  return {
    choices: sets.slice(0, MAX_LISTED_CHOICES).map(positions),
    moreChoices: sets.length > MAX_LISTED_CHOICES,
    mostCards: positions(mostCards(targets, margin)),
    mostPower: positions(mostPower(targets, margin)),
  };
}
