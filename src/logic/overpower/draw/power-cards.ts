import { reaches } from '../deck/check-basic-cards.ts';
import { copiesOf } from '../deck/draw-pile.ts';
import type { ResolvedDeck } from '../deck/resolve-deck.ts';
import type { BasicCard } from '../deck/types.ts';
import { grouped } from '../grouped.ts';

/** A deck's Power cards. Those entered with no type or no level are only counted, as `loose`. */
export interface PowerCards {
  total: number;
  loose: number;
  cells: Required<Pick<BasicCard, 'type' | 'level' | 'copies'>>[];
  /** For each of the team, how many its printed grid lets it play. */
  usable: { label: string; copies: number }[];
}

export function powerCardsOf({ basicCards, team }: ResolvedDeck): PowerCards {
  const power = basicCards.filter(({ kind }) => kind === 'power');
  const known = power.flatMap(({ type, level, copies, label }) =>
    type && level ? { type, level, copies, label } : [],
  );
  const cells = [...grouped(known, ({ type, level }) => type + level).values()].map((same) => {
    const { type, level } = same[0] as (typeof known)[number];
    return { type, level, copies: copiesOf(same) };
  });
  return {
    total: copiesOf(known),
    loose: copiesOf(power) - copiesOf(known),
    cells,
    usable: team.map((member) => ({
      label: member.card.label,
      copies: copiesOf(known.filter((card) => reaches(member, card))),
    })),
  };
}
