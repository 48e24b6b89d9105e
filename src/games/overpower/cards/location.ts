import { abilityOf, type Location } from '@tablejudge/logic/overpower';
import { listed } from '@tablejudge/logic/text';
import type { Card, CardKind } from '../../../card-pages/card.ts';
import { locationPath, LOCATIONS_PATH } from './addresses.ts';
import { dataFile, KIND, MARKS, PAGE, present } from './common.ts';

export const LOCATION_LIST = {
  path: LOCATIONS_PATH,
  title: 'Locations',
  summary: 'Who each Home Base lists, and what may go under it as a Battlesite.',
};

const kind: CardKind = {
  ...KIND,
  page: { ...PAGE, list: LOCATION_LIST, summary: 'A location.' },
  search: {
    kind: 'Location',
    kindWords: 'home base homebase HB battlesite site characters heroes roster members listed',
    settlesGame: true,
  },
  table: 'locations',
};

/** Whom a location lists, and what it does as a Home Base. */
export const aboutLocation = ({ id, anyTeam, characters }: Location): string =>
  present(
    anyTeam
      ? 'An Any-Team location: any team may have it as a Home Base, and none as a Battlesite.'
      : `Lists ${listed(characters)}.`,
    `Its ability, in our words: ${abilityOf(id)}`,
  ).join(' ');

export const locationCard = (location: Location): Card => ({
  kind,
  id: location.id,
  file: dataFile('locations'),
  path: locationPath(location.id),
  title: location.name,
  describe: () => ({
    text: present(aboutLocation(location), location.unsure && `Doubt: ${location.unsure.text}`).join(' '),
    search: {
      text: aboutLocation(location),
      gist: abilityOf(location.id),
      marks: present(location.unsure && MARKS.doubt),
    },
    record: { ...location, ability: abilityOf(location.id) },
  }),
});
