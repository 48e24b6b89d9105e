import {
  checkTeam,
  homeBasesFor,
  type HomeBaseChoice,
  locationById,
  type ReserveChoice,
  reserveChoices,
  type TeamCheck,
} from '@tablejudge/logic/overpower';
import { checkSentence } from '../../../../calculators/check-headline.ts';
import type { NumberReader } from '../../../../calculators/typed-number.ts';
import { pointsOf } from '../../deck/Budget.tsx';
import { slotsOf } from '../../deck/deck-state.ts';
import { otherFormat } from '../../deck/format.tsx';
import { type DeckState, FORMAT_NAMES } from '../../deck/link.ts';
import type { ViewResult } from '../../deck/result.ts';
import { quotedName } from '../../deck/slots.ts';
import { teamOf } from '../../deck/to-logic.ts';
import { assumedIn, assumedNote, hasDrawPile, passesIn, skippedNote, verdictOf } from '../../deck/verdict.ts';

export interface TeamResult extends ViewResult, Omit<TeamCheck, keyof ViewResult> {
  homeBases: HomeBaseChoice[];
  reserves: ReserveChoice[];
  legalInOtherFormat: boolean;
}

/** What else the deck holds, which this check does not look at. */
function notCovered(state: DeckState): string {
  const hasSite = state.site || state.specials[0] || state.activators[0];
  const parts = [hasSite && 'Battlesite', hasDrawPile(state) && 'draw pile'].filter(Boolean);
  return parts[0] ? ` Its ${parts.join(' and ')} ${parts[1] ? 'are' : 'is'} not checked here.` : '';
}

export function checkTeamView(state: DeckState, read: NumberReader): TeamResult {
  const { format, reserve, homeBase } = state;
  const team = teamOf(state, read);
  const check = checkTeam(team);
  const legalInOtherFormat = checkTeam({ ...team, format: otherFormat(format) }).legal;
  const assumed = assumedIn(team, state);

  const verdict = verdictOf(check, state, 'Team legal');
  const elsewhere = !check.legal && legalInOtherFormat ? passesIn(otherFormat(format)) : '';
  const asides = elsewhere + assumedNote(assumed) + skippedNote(state) + notCovered(state);
  const names =
    check.members.map(({ label }, index) => quotedName(label, slotsOf(state)[index])).join(', ') || 'Nobody';
  const place = homeBase ? `at ${locationById(homeBase)?.name}` : 'with no home base';
  return {
    ...check,
    assumed,
    homeBases: homeBasesFor(team),
    reserves: reserveChoices(team),
    legalInOtherFormat,
    headline: { ...verdict, detail: `${pointsOf(check)}.${asides}` },
    sentence: `${names}${reserve[0] ? ' in reserve' : ''}, ${place}, in the ${FORMAT_NAMES[format]} format: ${pointsOf(check)}. ${checkSentence(verdict, check)}${asides}`,
  };
}
