// What has been read so far, and how it becomes a deck once the whole list is in.
import { InputError } from '../../input-error.ts';
import { step } from '../../working.ts';
import type { Doubts } from './doubts.ts';
import type { Line } from './lines.ts';
import type { Deck } from './types.ts';
import { MAX_ACTIVATORS, MAX_SPECIALS } from '../limits.ts';
import { resolveCharacter } from '../resolve-character.ts';
import type { Character, Format, LocationId, Special } from '../types.ts';

/** A place on the team. One in doubt has no character, but keeps the others from moving up. */
interface Seat {
  line: Line;
  character: Character | undefined;
  role: 'front-line' | 'reserve' | undefined;
}

/** Copies of one Special. `place` is where the list has it: under the site, or under a plain heading after or before. */
interface DraftSpecial {
  line: Line;
  special: Special;
  count: number;
  place: 'under-site' | 'after-site' | 'before-site';
}

/** What the lines read so far come to. */
export interface Draft {
  title?: string;
  format?: Format;
  homeBase?: LocationId;
  site?: LocationId;
  anyCharacterSpecials?: true;
  seats: Seat[];
  specials: DraftSpecial[];
  activators: { character: Character; count: number }[];
}

function copies<T>(entries: [card: T, count: number][], most: number, cards: string): T[] {
  const total = entries.reduce((sum, [, count]) => sum + count, 0);
  if (total > most) {
    const many = total > 9999 ? 'thousands of' : total;
    throw new InputError('text', `The list has ${many} ${cards}, and the limit is ${most}.`);
  }
  return entries.flatMap(([card, count]) => Array<T>(count).fill(card));
}

function seatTeam(seats: Seat[], doubts: Doubts): Pick<Deck, 'frontLine' | 'reserve'> {
  const withRole = (role: Seat['role']): Seat[] => seats.filter((seat) => seat.role === role);
  const starters = new Set([...withRole('front-line'), ...withRole(undefined)].slice(0, 3));
  const reserve = withRole('reserve')[0] ?? seats.find((seat) => !starters.has(seat));
  if (reserve?.character && reserve.role !== 'reserve') {
    const { label } = resolveCharacter(reserve.character);
    doubts.warnings.push(
      step(`The list marks no reserve, so ${label}, its fourth character, goes there.`, 'ne-team-size'),
    );
  }
  for (const seat of seats) {
    if (starters.has(seat) || seat === reserve || !seat.character) continue;
    const full = seat.role === 'reserve' ? 'a reserve' : 'four characters. Activators go under “Activators:”';
    doubts.leaveOut(seat.line, `The team already has ${full}.`);
  }
  const frontLine = seats.flatMap((seat) => (starters.has(seat) && seat.character) || []);
  return { frontLine, ...(reserve?.character && { reserve: reserve.character }) };
}

/** A whole deck's list also holds the Specials that the team plays from the deck, and those are not the site's. */
function siteSpecials(specials: DraftSpecial[], team: Character[], doubts: Doubts): DraftSpecial[] {
  const owners = team.map((member) => resolveCharacter(member).mainName);
  const siteHasItsOwn = specials.some(({ place }) => place === 'under-site');
  return specials.filter(({ line, special, place }) => {
    const inDeck = siteHasItsOwn ? place !== 'under-site' : place === 'before-site' && owners.includes(special.owner);
    if (inDeck) doubts.leaveOut(line, 'Read as a Special in the deck, not under the Battlesite.', 'not-checked');
    return !inDeck;
  });
}

/** The deck that a whole list comes to. Too many Specials or Activators are refused. */
export function finishDeck(draft: Draft, format: Format, doubts: Doubts): Deck {
  const { seats, specials, activators, ...single } = draft;
  const team = seatTeam(seats, doubts);
  const underSite = siteSpecials(specials, team.frontLine.concat(team.reserve ?? []), doubts);
  return {
    format,
    ...single,
    ...team,
    specials: copies(
      underSite.map(({ special, count }) => [special, count]),
      MAX_SPECIALS,
      'Specials',
    ),
    activators: copies(
      activators.map(({ character, count }) => [character, count]),
      MAX_ACTIVATORS,
      'Activators',
    ),
  };
}
