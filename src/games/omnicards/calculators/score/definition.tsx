import { MAX_NUMBER, MAX_SECONDARIES, type Player, type ScoreResult, scoreStory } from '@tablejudge/logic/omnicards';
import { checkHeadline } from '../../../../calculators/check-headline.ts';
import type { Definition, Headline } from '../../../../calculators/definition.ts';
import { saving } from '../../../../calculators/saved/saving.tsx';
import type { NumberReader } from '../../../../calculators/typed-number.ts';
import { aside } from '../../wording.ts';
import { Form } from './Form.tsx';
import { type PlayerState, scoreLink, type ScoreState } from './link.ts';
import { KINDS, Picture } from './Picture.tsx';

const NOBODY: PlayerState = { primes: [], secondaries: '', extraOm: '', artefacts: [], plots: [] };

function playerOf(player: PlayerState, place: number, read: NumberReader): Player {
  const [field, owner] = [`players[${place}]`, `Player ${place + 1}'s`];
  const values = (name: 'artefacts' | 'plots', kind: string): number[] =>
    player[name].map((sp, at) =>
      read.whole(sp, `${field}.${name}[${at}]`, `The SP of ${owner} ${kind} ${at + 1}`, 0, MAX_NUMBER),
    );
  return {
    primes: player.primes.map(({ level, telepathy }, at) => ({
      level: read.whole(level, `${field}.primes[${at}].level`, `The level of ${owner} Prime ${at + 1}`, 1, MAX_NUMBER),
      powers: telepathy ? ['telepathy'] : [],
    })),
    secondaries: read.optional(player.secondaries, `${field}.secondaries`, `${owner} Secondaries`, 0, MAX_SECONDARIES),
    extraOm: read.optional(player.extraOm, `${field}.extraOm`, `${owner} extra OM`, 0, MAX_NUMBER),
    artefacts: values('artefacts', 'Artefact'),
    plots: values('plots', 'Plot'),
  };
}

function lead({ players: [one, two], leader }: ScoreResult): string {
  return {
    'player-1': `Player 1 leads, ${one.storyPoints} to ${two.storyPoints}`,
    'player-2': `Player 2 leads, ${two.storyPoints} to ${one.storyPoints}`,
    tie: `Tied, ${one.storyPoints} to ${two.storyPoints}`,
  }[leader];
}

function room(one: number, two: number): string {
  const more = (count: number): string => `room for ${count} more ${count === 1 ? 'Secondary' : 'Secondaries'}`;
  if (one === two) return one > 0 ? `Each has ${more(one)}` : 'Neither has room for another Secondary';
  if (one > 0 && two > 0) return `Player 1 has ${more(one)}, and Player 2 for ${two}`;
  return `Player ${one > 0 ? 1 : 2} has ${more(one || two)}, and Player ${one > 0 ? 2 : 1} for none`;
}

function budgets({ players: [one, two] }: ScoreResult): string {
  return `OM budgets ${one.omBudget} and ${two.omBudget}. ${room(one.roomForSecondaries, two.roomForSecondaries)}.`;
}

function headline(result: ScoreResult): Headline {
  if (result.problems.length > 0) return { ...checkHeadline(result), detail: `${lead(result)}.` };
  return { text: lead(result), detail: budgets(result) };
}

function sentence(result: ScoreResult): string {
  const totals = result.players.map(({ storyPoints, from }, place) => {
    const parts = KINDS.map(([kind, label]) => from[kind] > 0 && `${label} ${from[kind]}`);
    return `Player ${place + 1} has ${storyPoints} SP${aside(parts)}`;
  });
  const [problem] = result.problems;
  return `${totals.join(' and ')}. ${lead(result)}. ${problem ? `Not legal: ${problem.text}` : budgets(result)}`;
}

/** "Primes 4, 3 against 6". */
function suggestName({ one, two }: ScoreState): string {
  const [ours, theirs] = [one, two].map(({ primes }) => primes.map(({ level }) => level).join(', '));
  return ours || theirs ? `Primes ${ours || 'none'} against ${theirs || 'none'}` : '';
}

export const definition: Definition<typeof scoreLink.shape, ScoreResult> = {
  ...scoreLink,
  calculate: ({ one, two, venues }, read) =>
    scoreStory({
      players: [playerOf(one, 0, read), playerOf(two, 1, read)],
      venues: venues.map(({ sp, occupiedBy }, at) => ({
        sp: read.whole(sp, `venues[${at}].sp`, `The SP of Venue ${at + 1}`, 0, MAX_NUMBER),
        occupiedBy,
      })),
    }),
  empty: () => ({ one: NOBODY, two: NOBODY, venues: [], name: '' }),
  saving: saving({ one: 'game', many: 'games', nameField: 'name', suggestName }),
  headline,
  sentence,
  Form,
  Picture,
};
