// What no one file can show: that ids are unique, and that each name, code and id that a card gives exists.
import type { DataFolder } from '../../../reference/data-folder.ts';
import { InputError } from '../../input-error.ts';
import { nameSlug, OWNERS_WITHOUT_CARDS } from '../cards/owners.ts';
import { spellingKey } from '../find-card/spelling.ts';
import { requireCard } from '../require-card.ts';
import type { Files } from './schema.ts';

const A_MAIN_NAME = 'the name at the top of a file in characters/';

const idsOf = (cards: { id: string }[]): string[] => cards.map(({ id }) => id);

function checkCharacters(data: DataFolder, { characters }: Files): void {
  for (const [slug, character] of characters) {
    const { name, nicknames, printings } = character;
    if (slug !== nameSlug(name)) data.fault(character, 'name', `The file of "${name}" must be ${nameSlug(name)}.yaml.`);
    if ((printings.length === 0) !== OWNERS_WITHOUT_CARDS.includes(name)) {
      data.fault(character, 'printings', `Every file has a printing, except ${OWNERS_WITHOUT_CARDS.join(', ')}.`);
    }
    if (nicknames && !printings.some((printing) => spellingKey(printing.name) === spellingKey(name))) {
      data.fault(character, 'nicknames', `No printing is plain ${name}. Move these under the printing that they mean.`);
    }
    for (const printing of printings) {
      // The calculators' own check, so that no listed card can be one that they refuse.
      try {
        requireCard({ ...printing, mainName: name }, '');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        data.fault(printing, error.field.replace(/\W.*/, '') as keyof typeof printing, error.message);
      }
    }
  }
}

export function crossCheck(data: DataFolder, files: Files): void {
  const { locations, namesWithoutCards, codes, missions, otherCards } = files;
  const characters = [...files.characters.values()];
  const printings = characters.flatMap(({ printings }) => printings);
  const specials = characters.flatMap(({ specials }) => specials);
  const names = characters.map(({ name }) => name);
  checkCharacters(data, files);

  // A ruling's `cards` may hold any of these ids or a file's name, and must mean one thing by it.
  const cards = [...printings, ...specials, ...locations];
  data.unique(cards, 'id');
  for (const card of cards.filter(({ id }) => files.characters.has(id))) {
    data.fault(card, 'id', `"${card.id}" is already the name of a file in characters/.`);
  }
  data.unique(codes, 'code');
  data.unique(missions, 'id');
  data.unique(otherCards, 'id');

  const knownCodes = codes.map(({ code }) => code);
  for (const field of ['code', 'guideCode', 'worksLike'] as const) {
    data.refers(specials, field, knownCodes, 'a code in codes.yaml');
  }
  const borrowed = printings.flatMap(({ playsSpecialsOf = [] }) => playsSpecialsOf);
  data.refers(borrowed, 'owner', [...names, '*'], A_MAIN_NAME);
  data.refers(printings, 'playsSpecial', idsOf(specials), 'the id of a Special');
  const kept = printings.flatMap(({ keepsDuplicates }) => keepsDuplicates ?? []);
  data.refers(kept, 'of', idsOf(specials), 'the id of a Special');
  data.refers(characters, 'officialCloneOf', names, A_MAIN_NAME);
  const [everyone, anyName] = [[...names, ...namesWithoutCards], `${A_MAIN_NAME}, or in namesWithoutCards`];
  const doubts = [...printings, ...locations].flatMap(({ doubt }) => doubt ?? []);
  data.refers(locations, 'characters', everyone, anyName);
  data.refers(doubts, 'names', everyone, anyName);
  const events = otherCards.filter(({ kind }) => kind === 'Event');
  const aspects = otherCards.filter(({ kind }) => kind === 'Aspect');
  data.refers(events, 'belongsTo', [...idsOf(missions), 'any'], 'an id in missions.yaml');
  data.refers(aspects, 'belongsTo', [...idsOf(locations), 'any'], 'an id in locations.yaml');
}
