import { allCodes, allLocations, allMissions, allOtherCards, allSpecials } from '@tablejudge/logic/overpower';
import { recordOf } from '../../card-pages/derive.ts';
import type { GameParts } from '../game-parts.ts';
import { SPECIALS_PATH } from './cards/addresses.ts';
import { CHARACTER_LIST, characterCard, namesWithPages, printingRecords } from './cards/character.ts';
import { checkCodeNotes } from './cards/code-notes.ts';
import { CODE_LIST, CODE_SYNTAX, codeCard } from './cards/code.ts';
import { LOCATION_LIST, locationCard } from './cards/location.ts';
import { OTHER_CARD_LIST, otherCard } from './cards/other-card.ts';
import { specialCard } from './cards/special.ts';
import { META_RULE_PARTS, META_RULES_PATH } from './meta-rules/numbers.ts';

export default {
  lookUps: [
    CHARACTER_LIST,
    { path: SPECIALS_PATH, title: 'All Specials', summary: "Every Special's owner, code and One Per Deck mark." },
    CODE_LIST,
    OTHER_CARD_LIST,
    LOCATION_LIST,
    {
      path: META_RULES_PATH,
      title: 'Meta Rules by number',
      summary: "The Specials Guide's numbered rules, and which of them we lack.",
    },
  ],
  cards: () => [
    ...namesWithPages().map(characterCard),
    ...allLocations().map(locationCard),
    ...allCodes().map(codeCard),
    ...allSpecials().map(specialCard),
    ...allOtherCards().map(otherCard),
  ],
  tables: {
    characters: printingRecords,
    missions: allMissions,
    'other-cards': () => allOtherCards().map((card) => recordOf(otherCard(card))),
  },
  checkOwnFiles: checkCodeNotes,
  syntax: { codes: CODE_SYNTAX },
  ...META_RULE_PARTS,
} satisfies Partial<GameParts>;
