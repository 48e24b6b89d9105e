// A team with its cards looked up and priced, and the arithmetic of its total and limit.
import { requireList, requireObject } from '../../require.ts';
import { ourStep, step, type Step } from '../../working.ts';
import { familyOf, lists } from '../clones.ts';
import { MAX_CHARACTERS } from '../limits.ts';
import { gridSum, priceCard } from '../price-card.ts';
import { requireFormat, requireLocation } from '../require-choices.ts';
import { resolveCharacter, type ResolvedCard } from '../resolve-character.ts';
import type { Character, Format, Location, Team } from '../types.ts';

/** Where a character starts the game. */
export type Position = 'frontLine' | 'reserve';

/** A character, and what it costs in each position. */
export interface Recruit {
  given: Character;
  card: ResolvedCard;
  family: string;
  prices: Record<Position, number>;
  why: Record<Position, Step>;
}

/** A character on a team. */
export interface Member extends Recruit {
  position: Position;
}

/** A team whose input made sense. The reserve, if there is one, is the last member. */
export interface Lineup {
  format: Format;
  members: Member[];
  homeBase: Location | undefined;
}

/** The official limit with 0, 1, 2, 3 and 4 three-grid characters. */
const OFFICIAL_LIMITS = [76, 72, 67, 62, 58];

function newEnglandPrices(card: ResolvedCard): Pick<Recruit, 'prices' | 'why'> {
  const { gridCost, cap, frontLine, reserve, steps } = priceCard(card);
  const last = steps.at(-1) as Step;
  const why = (price: number, place: string, capped: string, ruling: string): Step =>
    last.ruling === 'ne-reserve-cost'
      ? step(`${card.label} costs ${price} ${place}: the lower of grid cost ${gridCost} and ${capped}.`, ruling)
      : { ...last, text: last.text.startsWith(card.label) ? last.text : `${card.label}: ${last.text}` };
  return {
    prices: { frontLine, reserve },
    why: {
      frontLine: why(frontLine, 'on the front line', `cap ${cap}`, 'ne-front-line-cost'),
      reserve: why(reserve, 'in reserve', `cap ${cap} + 2`, 'ne-reserve-cost'),
    },
  };
}

function officialPrices({ label, grid, fixedCost }: ResolvedCard, family: string): Pick<Recruit, 'prices' | 'why'> {
  const counts = (
    price: number,
    reason: string,
    say = step,
    ruling = 'op-sum-deck-rule',
  ): Pick<Recruit, 'prices' | 'why'> => {
    const why = say(`${label} counts ${price}: ${reason}.`, ruling);
    return { prices: { frontLine: price, reserve: price }, why: { frontLine: why, reserve: why } };
  };
  if (family === 'beyonder') return counts(fixedCost ?? 28, 'a fixed cost, as a four-grid character', ourStep);
  if (family === 'hydra' && fixedCost === 17)
    return counts(17, "the card list's fixed cost", ourStep, 'ne-example-hydra');
  return fixedCost ? counts(fixedCost, 'a fixed cost') : counts(gridSum(grid), grid.join(' + '));
}

/** Looks up and prices one character. */
export function recruit(given: Character, format: Format, path?: string): Recruit {
  const card = resolveCharacter(given, path);
  const family = familyOf(card.mainName, format);
  return { given, card, family, ...(format === 'official' ? officialPrices(card, family) : newEnglandPrices(card)) };
}

/** Checks that a team makes sense as input, and prices its members. */
export function requireLineup(given: Team): Lineup {
  const team = requireObject(given, 'input', 'The team');
  const format = requireFormat(team.format);
  const members = requireList(team.frontLine, 'frontLine', 'The front line', MAX_CHARACTERS).map(
    (character, index): Member => ({ ...recruit(character, format, `frontLine[${index}]`), position: 'frontLine' }),
  );
  if (team.reserve != null) members.push({ ...recruit(team.reserve, format, 'reserve'), position: 'reserve' });
  const homeBase = team.homeBase == null ? undefined : requireLocation(team.homeBase, 'homeBase', 'The home base');
  return { format, members, homeBase };
}

/** The front line and reserve of these members, as a mend sets them. */
export function placesOf(members: Member[]): { frontLine: Character[]; reserve: Character | null } {
  return {
    frontLine: members.filter(({ position }) => position === 'frontLine').map(({ given }) => given),
    reserve: members.find(({ position }) => position === 'reserve')?.given ?? null,
  };
}

/** The points that the members cost where they stand. */
export function totalOf(members: Member[]): number {
  return members.reduce((total, { prices, position }) => total + prices[position], 0);
}

/** How many of the members have no Intellect score. */
export function threeGridCount(members: Member[]): number {
  return members.filter(({ card }) => card.grid.length === 3).length;
}

/** The named members that the home base should list and does not. */
export function unlisted({ members, homeBase }: Lineup): Member[] {
  return homeBase && !homeBase.anyTeam ? members.filter(({ family }) => family && !lists(homeBase, family)) : [];
}

/** The points that the team may spend, or null where a home base that lists them all lifts the limit. */
export function limitOf(lineup: Lineup): number | null {
  if (lineup.homeBase && !lineup.homeBase.anyTeam && unlisted(lineup).length === 0) return null;
  return lineup.format === 'official' ? (OFFICIAL_LIMITS[threeGridCount(lineup.members)] ?? 58) : 76;
}

/** Whether the total is within the limit, or there is none. */
export function isAffordable(lineup: Lineup): boolean {
  return totalOf(lineup.members) <= (limitOf(lineup) ?? Infinity);
}
