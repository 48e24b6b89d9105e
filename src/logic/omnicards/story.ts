// The cards that a score is counted from.
import { InputError } from '../input-error.ts';
import { requireChoice, requireList, requireObject, requireWhole } from '../require.ts';
import { MAX_CARDS, MAX_NUMBER, MAX_SECONDARIES } from './limits.ts';
import { requirePrimePowers, type PrimePower } from './prime-powers.ts';

/** One player's cards in the Story. */
export interface Player {
  primes?: { level: number; powers?: PrimePower[] }[];
  /** How many Secondaries the player has in the Story. */
  secondaries?: number;
  /** The SP of each Artefact that the player's characters hold. */
  artefacts?: number[];
  /** The SP of each Plot that the player has won. */
  plots?: number[];
  /** OM that Assists and other cards add to the budget. */
  extraOm?: number;
}

/** A Venue in the Story. */
export interface Venue {
  sp: number;
  /** Who has a Prime or a Secondary there. */
  occupiedBy: 'player-1' | 'player-2' | 'both' | 'nobody';
}

/** The cards in play when the score is counted. */
export interface Story {
  players: [Player, Player];
  venues?: Venue[];
}

/** A player with every field checked and filled in. */
export type CheckedPlayer = Required<Player>;

function requireValues(values: number[] | undefined, field: string, card: string): number[] {
  return requireList(values ?? [], field, `The ${card}s`, MAX_CARDS).map((sp, index) =>
    requireWhole(sp, `${field}[${index}]`, `The ${card}'s SP`, 0, MAX_NUMBER),
  );
}

function requirePlayer(given: Player, field: string): CheckedPlayer {
  const player = requireObject(given, field, 'A player');
  return {
    primes: requireList(player.primes ?? [], `${field}.primes`, 'The Primes', MAX_CARDS).map((prime, index) => {
      const at = `${field}.primes[${index}]`;
      const level = requireWhole(requireObject(prime, at, 'A Prime').level, `${at}.level`, 'Level', 1, MAX_NUMBER);
      return { level, powers: requirePrimePowers(prime.powers, `${at}.powers`) };
    }),
    secondaries: requireWhole(player.secondaries ?? 0, `${field}.secondaries`, 'Secondaries', 0, MAX_SECONDARIES),
    artefacts: requireValues(player.artefacts, `${field}.artefacts`, 'Artefact'),
    plots: requireValues(player.plots, `${field}.plots`, 'Plot'),
    extraOm: requireWhole(player.extraOm ?? 0, `${field}.extraOm`, 'Extra OM', 0, MAX_NUMBER),
  };
}

function requireVenue(given: Venue, index: number): Venue {
  const field = `venues[${index}]`;
  const { sp, occupiedBy } = requireObject(given, field, 'A Venue');
  const occupants = ['player-1', 'player-2', 'both', 'nobody'] as const;
  return {
    sp: requireWhole(sp, `${field}.sp`, "The Venue's SP", 0, MAX_NUMBER),
    occupiedBy: requireChoice(occupiedBy, `${field}.occupiedBy`, 'Who is at the Venue', occupants),
  };
}

/** A Story with every field checked and filled in. */
export function requireStory(input: Story): { players: [CheckedPlayer, CheckedPlayer]; venues: Venue[] } {
  const { players, venues } = requireObject(input, 'input', 'The Story');
  if (requireList(players, 'players', 'The players', 2).length < 2) {
    throw new InputError('players', 'A score needs both players.');
  }
  return {
    players: [requirePlayer(players[0], 'players[0]'), requirePlayer(players[1], 'players[1]')],
    venues: requireList(venues ?? [], 'venues', 'The Venues', MAX_CARDS).map(requireVenue),
  };
}
