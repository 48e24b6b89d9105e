import type { Alien, AlienPart } from '@tablejudge/logic/cosmic-encounter';
import type { Card, CardKind } from '../../../card-pages/card.ts';
import { alienPath, ALIENS_PATH, dataFile } from './addresses.ts';
import { inOneLine, KIND, RESTATED, SOURCE_NOTE, timingOf } from './wording.ts';

export const ALIEN_LIST = {
  path: ALIENS_PATH,
  title: 'All aliens',
  summary: "Every alien's power and Flares, by expansion, role and phase.",
};

export const FLARES = { wild: 'Wild', super: 'Super' } as const;

const alienKind: CardKind = {
  ...KIND,
  page: { list: ALIEN_LIST, summary: 'An alien.', sourceNote: SOURCE_NOTE, standing: "Fantasy Flight's alien" },
  search: { kind: 'Alien', kindWords: 'power sheet ability race' },
  table: 'aliens',
};

const flareKind: CardKind = { ...KIND, search: { kind: 'Flare', kindWords: 'effect alien', isPart: true } };

/** Where an everyday word such as "mind" or "will" stands as an alien's name. */
export const NAME_SHOWN_BY = [
  /^((cosmic|encounter|the|what|is|how|does) )*#( (do|work|works|cosmic|encounter))*$/,
  /\b(vs?|versus|against|zap|zaps|zapping|super|wild|alien|does|can|playing as|im|if) #( |$)/,
  /# (vs?|versus|against|alien|power|flare|super|wild|player|zap|zapped)\b/,
].map(({ source }) => source);

const withTiming = (part: AlienPart): string => `${inOneLine(part.effect)} (${timingOf(part).join('; ')}.)`;

export const alienCard = (alien: Alien): Card => ({
  kind: alienKind,
  id: alien.id,
  file: dataFile(`aliens/${alien.id}`),
  path: alienPath(alien.id),
  title: alien.name,
  describe: () => ({
    text: withTiming(alien.power),
    marks: [RESTATED],
    search: {
      text: inOneLine(alien.power.effect),
      gist: `${alien.summary}. ${alien.power.effect}`,
      prose: alien.setup,
    },
    record: { ...alien },
  }),
});

/** One half of an alien's Flare, at an anchor on its page. */
export const flareCard = (alien: Alien, half: keyof typeof FLARES): Card => ({
  kind: flareKind,
  id: `${alien.id}-${half}`,
  file: dataFile(`aliens/${alien.id}`),
  path: `${alienPath(alien.id)}#${alien.id}-${half}`,
  title: `${alien.name}'s ${FLARES[half]} Flare`,
  name: `${FLARES[half]} Flare`,
  describe: () => ({
    text: withTiming(alien[half]),
    marks: [RESTATED],
    search: { name: alien.name, context: `${FLARES[half]} Flare`, gist: alien[half].effect },
  }),
});
