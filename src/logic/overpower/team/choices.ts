// The choices that a team leaves open: its reserve, its home base, and who may fill an empty place.
import { requireChoice } from '../../require.ts';
import { allLocations } from '../card-table.ts';
import { lists } from '../clones.ts';
import { grouped } from '../grouped.ts';
import type { CardId, Location, LocationId, Team } from '../types.ts';
import { isAffordable, joined, requireLineup, totalOf, type Lineup, type Member } from './lineup.ts';
import { allRecruits, type Position, type Recruit } from './recruit.ts';

/** What a team of four would cost with one of them in reserve. */
export interface ReserveChoice {
  /** Which of the four: 0 to 2 on the front line, and 3 the present reserve. */
  index: number;
  label: string;
  total: number;
  cheapest: boolean;
  withinLimit: boolean;
}

/** A home base that a team may use. */
export interface HomeBaseChoice {
  id: LocationId;
  liftsLimit: boolean;
}

/** A listed card that may take an empty place, and its price there. */
export interface Fit {
  id: CardId;
  price: number;
}

/** The same team with another member in reserve, who changes places with the last. */
export function withReserve(lineup: Lineup, index: number): Lineup {
  const order = [0, 1, 2, 3].with(index, 3).with(3, index);
  const members = order.map((from, place): Member => ({
    ...(lineup.members[from] as Member),
    position: place < 3 ? 'frontLine' : 'reserve',
  }));
  return { ...lineup, members };
}

/** The total with each of the four in reserve. Empty unless the team has four characters. */
export function reserveChoices(team: Team): ReserveChoice[] {
  const lineup = requireLineup(team);
  if (lineup.members.length !== 4) return [];
  const choices = lineup.members.map(({ card }, index) => {
    const changed = withReserve(lineup, index);
    return { index, label: card.label, total: totalOf(changed.members), withinLimit: isAffordable(changed) };
  });
  return choices.map((choice) => ({ ...choice, cheapest: choices.every(({ total }) => total >= choice.total) }));
}

/** The locations that take this team as it stands: those that list it, then the Any-Team ones if it is affordable. */
export function usableHomeBases(lineup: Lineup): Location[] {
  return allLocations()
    .filter((homeBase) =>
      homeBase.anyTeam
        ? isAffordable({ ...lineup, homeBase })
        : lineup.members.every(({ family }) => lists(homeBase, family)),
    )
    .sort((a, b) => Number(a.anyTeam) - Number(b.anyTeam));
}

/** The home bases that the characters chosen so far may use. */
export function homeBasesFor(team: Team): HomeBaseChoice[] {
  return usableHomeBases(requireLineup(team)).map(({ id, anyTeam }) => ({ id, liftsLimit: !anyTeam }));
}

/** Enough of the cheapest cards to complete any team that can be completed. Three-grid cards lower the official limit. */
function cheapestRecruits(lineup: Lineup): Recruit[] {
  const allowed = allRecruits(lineup.format).filter((each) => joined({ ...lineup, members: [] }, each, 'frontLine'));
  return [3, 4].flatMap((scores) => {
    const cheapestFirst = allowed.filter(({ card }) => card.grid.length === scores).reverse();
    const families = grouped(cheapestFirst, ({ family }) => family);
    return [...families.values()].slice(0, 5).map(([cheapest]) => cheapest as Recruit);
  });
}

function canComplete(lineup: Lineup | undefined, [position, ...later]: Position[], pool: Recruit[]): boolean {
  if (!lineup || !position) return !!lineup;
  return pool.some((candidate) => canComplete(joined(lineup, candidate, position), later, pool));
}

/** The listed cards that may take an empty place and still leave enough points for the other empty places. */
export function whoFits(team: Team, position: Position): Fit[] {
  const lineup = requireLineup(team);
  requireChoice(position, 'position', 'The position', ['frontLine', 'reserve']);
  const empty = (['frontLine', 'frontLine', 'frontLine'] as Position[]).slice(team.frontLine.length);
  if (team.reserve == null) empty.push('reserve');
  if (!empty.includes(position)) return [];
  empty.splice(empty.indexOf(position), 1);
  const pool = cheapestRecruits(lineup);
  const answers = new Map<string, boolean>();
  const fits = (candidate: Recruit): boolean => {
    const larger = joined(lineup, candidate, position);
    if (!larger) return false;
    // Cards of one price and kind leave the same room, unless one is a clone of a card in the pool.
    const { prices, card, family } = candidate;
    const key = `${prices[position]} ${card.grid.length} ${pool.some((each) => each.family === family) && family}`;
    if (!answers.has(key)) answers.set(key, canComplete(larger, empty, pool));
    return !!answers.get(key);
  };
  return allRecruits(lineup.format)
    .filter(fits)
    .map(({ given, prices }) => ({ id: given as CardId, price: prices[position] }))
    .sort((a, b) => b.price - a.price);
}
