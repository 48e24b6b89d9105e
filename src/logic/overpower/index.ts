export { InputError } from '../input-error.ts';
export { allCharacters, allLocations, characterById, locationById } from './card-table.ts';
export { characterCost } from './character-cost.ts';
export { priceCard, type Cost } from './price-card.ts';
export { startingHomeBase, usesCostCaps } from './formats.ts';
export { GRID_SCORES, hasNoGrid, MAX_SCORE, MIN_SCORE, REQUIRED_SCORES } from './grid.ts';
export { resolveCharacter, type ResolvedCard } from './resolve-character.ts';
export type * from './types.ts';
export { priceDoubts } from './price-doubts.ts';
export { findCharacters, findLocations, type NameMatch } from './find-card/find-card.ts';
export { checkKnockout, type Knockout, type KnockoutInput } from './knockout/check-knockout.ts';
export {
  isAnyPower,
  isMultiPower,
  MAX_HIT_VALUE,
  MAX_HITS,
  POWER_TYPES,
  type Hit,
  type PowerType,
} from './knockout/hits.ts';
export { changesKnockout } from './knockout/abilities.ts';
export { comesFromSpecial, PROTECTIONS, type Protection } from './knockout/protections.ts';
export {
  MAX_ACTIVATORS,
  MAX_CHARACTERS,
  MAX_DECK_ENTRIES,
  MAX_HAND,
  MAX_SPECIALS,
  MAX_WANTS,
  PLACES,
} from './limits.ts';
export { applyMend, type Finding, type Findings, type Mend, type Problem } from './mend.ts';
export { checkTeam, type TeamCheck } from './team/check-team.ts';
export { homeBasesFor, reserveChoices } from './team/choices.ts';
export type { HomeBaseChoice, ReserveChoice } from './team/choices.ts';
export { whoFits, type Fit } from './team/who-fits.ts';
export type { Position } from './team/recruit.ts';
export { allowedActivators, type AllowedActivator } from './battlesite/allowed-activators.ts';
export { checkBattlesite } from './battlesite/check-battlesite.ts';
export type { BattlesiteCheck } from './battlesite/result.ts';
export { fillActivators, type FilledActivators } from './battlesite/fill-activators.ts';
export { battlesitesFor, siteRoster, type SiteChoice, type SiteRoster } from './battlesite/roster.ts';
export { battlesiteOf, parseDeckList } from './deck-list/parse-deck-list.ts';
export { MAX_LIST_BYTES } from './deck-list/text/lines.ts';
export type * from './deck-list/types.ts';
export { writeDeckList } from './deck-list/export/write-deck-list.ts';
export { checkDeck, checkDeckBattlesite } from './deck/check-deck.ts';
export { listedOnePerDeck } from './cards/identify-special.ts';
export { activatorChoices, fillDeckActivators, printingChoices, specialChoices } from './deck/choices.ts';
export type { ActivatorChoice, PrintingChoice, SpecialChoice } from './deck/choices.ts';
export { BASIC_KINDS, basicCardLabel, DECK_PARTS } from './deck/parts.ts';
export type * from './deck/types.ts';
export type * from './cards/types.ts';
export { allSpecials, specialById, specialsOf, specialsWithCode } from './cards/specials.ts';
export { allCodes, codeById } from './cards/codes.ts';
export { abilityOf } from './effects/ability.ts';
export { effectOf } from './effects/effect.ts';
export { otherEffectOf } from './effects/other-effect.ts';
export { answersFor } from './effects/answers.ts';
export { factsOf } from './effects/facts.ts';
export {
  QUESTIONS,
  type Answer,
  type Answers,
  type Duration,
  type Question,
  type SpecialFacts,
} from './effects/types.ts';
export { gistOf } from './cards/gist.ts';
export { allMainNames, clonesOf, locationsListing, mainNameBySlug } from './cards/main-names.ts';
export { isForAnyone, nameSlug, OWNERS_WITHOUT_CARDS } from './cards/owners.ts';
export { allMissions, missionById } from './cards/missions.ts';
export { allOtherCards, otherCardById } from './cards/other-cards.ts';
export { findSpecials, specialsNamed } from './cards/find-special.ts';
export { mayPlay, specialsForSite, specialsForTeam, whoMayPlay } from './cards/who-plays.ts';
export { isOfKind, SPECIAL_KINDS, type SpecialKind } from './effects/kinds.ts';
export { findFits, type FitFilter, type FitOrder, type FoundFit } from './team/find-fits.ts';
export { findBattlesites, type FoundSite, type FoundSites, type Want } from './deck/find-battlesites.ts';
export { drawOdds, type DrawOdds } from './draw/draw-odds.ts';
export { duplicateKeepers, type PileList } from './draw/duplicates.ts';
export { checkHand, dealHand, type HandCard, type HandCheck } from './draw/hand.ts';
export type { PowerCards } from './draw/power-cards.ts';
