import type { BasicCard, WholeDeck } from '@tablejudge/logic/overpower';

const copies = (count: number, ...ids: string[]): string[] => ids.flatMap((id) => Array<string>(count).fill(id));
const power = (type: BasicCard['type'], level: number, count: number): BasicCard => ({
  kind: 'power',
  type,
  level,
  copies: count,
});

// Every part is entered, and the deck is legal in both formats, since it opens in whichever the reader last chose.
export const example: WholeDeck = {
  format: 'official',
  frontLine: ['magneto-iq', 'deadpool-iq', 'jubilee-iq'],
  reserve: 'blue-beetle-jla',
  homeBase: 'omniverse',
  site: 'wakanda',
  specials: ['storm-chain-lightning', 'storm-flight', 'vision-android-endurance'],
  activators: [...copies(2, 'storm-iq'), 'vision-iq'],
  teamSpecials: [
    ...copies(4, 'magneto-gravity-alteration', 'magneto-repel-object'),
    'magneto-master-of-magnetism',
    ...copies(4, 'deadpool-killing-machine', 'deadpool-distracting-chatter', 'blue-beetle-airgun'),
  ],
  mission: 'fatal-attractions',
  otherCards: ['fatal-attractions-a-call-to-arms'],
  basicCards: [
    power('Energy', 8, 7),
    power('Fighting', 7, 7),
    power('Intellect', 5, 7),
    power('Any-Power', 7, 1),
    { kind: 'teamwork', copies: 4 },
  ],
};
