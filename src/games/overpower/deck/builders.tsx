// The ways to the tools that build a deck, each of which loads when it is wanted.
import { PLACES } from '@tablejudge/logic/overpower';
import type { JSX } from 'preact';
import type { DeckProps } from './link.ts';
import { MoreOnDemand } from './MoreOnDemand.tsx';

/** Only while a place is empty. */
export function FindCharacter({ unfold, ...props }: DeckProps & { unfold?: boolean }): JSX.Element | null {
  const { frontLine, reserve } = props.state;
  const hasRoom = frontLine.length < PLACES.frontLine || (frontLine.length === PLACES.frontLine && !reserve[0]);
  return hasRoom ? (
    <MoreOnDemand label="Find a character that fits" unfold={unfold} from={() => import('../builders/WhoFits.tsx')}>
      {({ WhoFits }) => <WhoFits {...props} />}
    </MoreOnDemand>
  ) : null;
}

export const FindBattlesite = (props: DeckProps): JSX.Element => (
  <MoreOnDemand label="Find a Battlesite by its Specials" from={() => import('../builders/SiteFinder.tsx')}>
    {({ SiteFinder }) => <SiteFinder {...props} />}
  </MoreOnDemand>
);
