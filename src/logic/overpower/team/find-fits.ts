// Those who fit an empty place, sifted and sorted by what they bring. This loads the Specials and their effects.
import { requireChoice, requireFlag, requireList, requireObject, requireWhole } from '../../require.ts';
import { openTable } from '../../table.ts';
import { characterById } from '../card-table.ts';
import { isForAnyone } from '../cards/owners.ts';
import type { ListedSpecial } from '../cards/types.ts';
import { specialsForTeam } from '../cards/who-plays.ts';
import { factsOf } from '../effects/facts.ts';
import { attackLevel, byStrength, isOfKind, SPECIAL_KINDS, type SpecialKind } from '../effects/kinds.ts';
import RESERVE_ABILITIES from '../generated/reserve-abilities.ts';
import { GRID_SCORES, MAX_SCORE } from '../grid.ts';
import { priceCard } from '../price-card.ts';
import type { CardId, Format, ListedCard, SpecialId, Team } from '../types.ts';
import type { Position } from './recruit.ts';
import { type Fit, whoFits } from './who-fits.ts';

const reserveAbilities = /* @__PURE__ */ openTable<{ playsFromReserve: true }>(RESERVE_ABILITIES);

const ORDERS = ['dearest', 'cheapest', 'saving', 'attack', ...GRID_SCORES] as const;

export type FitOrder = (typeof ORDERS)[number];

/** A card must meet all that is given. */
export interface FitFilter {
  /** The least in each score of the grid, in its order. 0 asks for nothing. */
  least?: number[];
  /** It can play a Special of each kind: its own, a clone's or a borrowed one. */
  kinds?: SpecialKind[];
  /** Its ability, or a Special that it can play, lets it play from reserve. */
  fromReserve?: boolean;
  /** The least that New England's cost cap must save. */
  saving?: number;
  order?: FitOrder;
}

export interface FoundFit extends Fit {
  /** What New England's cost cap takes off its grid cost in this place, whatever the team's format. A fixed cost has no cap. */
  saving: number;
  /** The Specials by which it meets the filter or takes its place in the order. */
  specials: SpecialId[];
}

const playable = new Map<string, ListedSpecial[]>();

function specialsOf(id: CardId, format: Format): ListedSpecial[] {
  const own = playable.get(format + id) ?? specialsForTeam({ format, team: [id] }).filter((each) => !isForAnyone(each));
  playable.set(format + id, own);
  return own;
}

export function findFits(team: Team, position: Position, filter: FitFilter = {}): FoundFit[] {
  const given = requireObject(filter, 'filter', 'The filter');
  const least = requireList(given.least ?? [], 'least', 'The scores', GRID_SCORES.length).map((score, place) =>
    requireWhole(score, `least[${place}]`, GRID_SCORES[place] ?? '', 0, MAX_SCORE),
  );
  const known = Object.keys(SPECIAL_KINDS) as SpecialKind[];
  const kinds = requireList(given.kinds ?? [], 'kinds', 'The kinds', known.length).map((kind, place) =>
    requireChoice(kind, `kinds[${place}]`, 'A kind of Special', known),
  );
  const fromReserve = requireFlag(given.fromReserve, 'fromReserve', 'Playing from reserve');
  const leastSaving = requireWhole(given.saving ?? 0, 'saving', 'The saving', 0, GRID_SCORES.length * MAX_SCORE);
  const order = requireChoice(given.order ?? 'dearest', 'order', 'The order', ORDERS);

  const found = whoFits(team, position).flatMap(({ id, price }) => {
    const card = characterById(id) as ListedCard;
    // Beyonder, who has no grid, reaches every level.
    const score = (place: number): number => (card.grid.length === 0 ? MAX_SCORE : (card.grid[place] ?? 0));
    const cost = priceCard(card);
    const saving = cost.fixed ? 0 : Math.max(0, (cost.gridCost ?? 0) - cost[position]);
    if (saving < leastSaving || least.some((wanted, place) => score(place) < wanted)) return [];

    const needsSpecials = kinds.length > 0 || fromReserve || order === 'attack';
    const own = needsSpecials ? specialsOf(id, team.format).toSorted(byStrength) : [];
    const ofKinds = kinds.map((kind) => own.find((each) => isOfKind(each, kind)));
    const inReserve = fromReserve ? own.find((each) => factsOf(each).fromReserve) : undefined;
    if (ofKinds.includes(undefined) || (fromReserve && !inReserve && !reserveAbilities.get(id))) return [];

    const attack =
      order === 'attack' ? own.toSorted((a, b) => attackLevel(b) - attackLevel(a)).find(attackLevel) : undefined;
    const byScore = Object.fromEntries(GRID_SCORES.map((name, place) => [name, score(place)]));
    const ranks: Record<string, number> = {
      ...byScore,
      dearest: price,
      cheapest: -price,
      saving,
      attack: attack ? attackLevel(attack) : 0,
    };
    const specials = [...new Set([...ofKinds, inReserve, attack].flatMap((each) => each?.id ?? []))];
    return { fit: { id, price, saving, specials }, rank: ranks[order] ?? 0 };
  });
  // Among equals the cheaper leads, since it leaves more for the rest.
  return found.sort((a, b) => b.rank - a.rank || a.fit.price - b.fit.price).map(({ fit }) => fit);
}
