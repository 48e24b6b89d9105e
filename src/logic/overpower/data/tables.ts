// The tables that scripts/compile-data.ts makes of the files here. A page loads only those that its code opens.
import { table, type DataFolder, type TableSource } from '../../../reference/data-folder.ts';
import type { ListedSpecial, Mission, OtherCard, SpecialCode } from '../cards/types.ts';
import type { SpecialFacts } from '../effects/types.ts';
import type { ListedCard, Location, Unsure } from '../types.ts';
import { crossCheck } from './cross-check.ts';
import { characterFile, codesFile, type Files, locationsFile, missionsFile, otherCardsFile, SETS } from './schema.ts';

const compare = (a: string, b: string): number => (a < b ? -1 : +(a > b));
const unsure = (doubt?: Unsure): Unsure | undefined => doubt && { text: doubt.text, affects: doubt.affects };

export function tables(data: DataFolder): Record<string, TableSource> {
  const files: Files = {
    characters: data.folder('characters', characterFile),
    ...data.file('locations.yaml', locationsFile),
    ...data.file('codes.yaml', codesFile),
    ...data.file('missions.yaml', missionsFile),
    otherCards: data.file('other-cards.yaml', otherCardsFile).cards,
  };
  crossCheck(data, files);

  const characters = [...files.characters].sort(([a], [b]) => compare(a, b)).map(([, character]) => character);
  const printings = characters
    .flatMap(({ name, printings }) => printings.map((printing) => ({ ...printing, mainName: name })))
    .sort((a, b) => SETS.indexOf(a.set) - SETS.indexOf(b.set) || compare(a.id, b.id));
  const specials = characters.flatMap(({ name, specials }) =>
    specials.map((special) => ({ ...special, owner: name })).sort((a, b) => compare(a.id, b.id)),
  );
  const { locations, codes, missions, otherCards } = files;
  const doubts = [...printings, ...locations].flatMap(({ id, doubt }) => (doubt ? { id, ...doubt } : []));

  return {
    characters: table<ListedCard>(
      printings.map((printing) => ({ ...printing, unsure: unsure(printing.doubt) })),
      [
        'id',
        'name',
        'set',
        'mainName',
        'grid',
        'fixedCost',
        'koAbility',
        'venture',
        'extraGrid',
        'playsSpecial',
        'playsSpecialsOf',
        'unsure',
      ],
      ['name', 'set'],
    ),
    specials: table<ListedSpecial>(
      specials.map((special) => ({ ...special, onePerDeck: !!special.onePerDeck, doubt: special.doubt?.text })),
      ['id', 'owner', 'name', 'code', 'guideCode', 'onePerDeck', 'set', 'icons', 'duplicatesCode', 'doubt'],
      ['owner', 'name'],
    ),
    locations: table<Location>(
      locations.map((each) => ({ ...each, anyTeam: each.characters.length === 0, unsure: unsure(each.doubt) })),
      ['id', 'name', 'set', 'anyTeam', 'characters', 'forbids', 'unsure'],
      ['name'],
    ),
    codes: table<SpecialCode>(
      codes.toSorted((a, b) => compare(a.code, b.code)),
      ['code', 'gist', 'kind', 'uniform', 'note'],
    ),
    missions: table<Mission>(missions, ['id', 'name', 'set'], ['name']),
    'other-cards': table<OtherCard>(
      otherCards.map((card) => ({ ...card, onePerDeck: !!card.onePerDeck })),
      ['id', 'name', 'set', 'kind', 'belongsTo', 'onePerDeck', 'doubt'],
      ['belongsTo', 'name'],
    ),
    'price-doubts': table(
      doubts.filter(({ ruling }) => ruling),
      ['id', 'text', 'affects', 'ruling'],
    ),
    'doubt-names': table(
      doubts.filter(({ names }) => names),
      ['id', 'names'],
    ),
    'special-doubts': table(
      specials.flatMap(({ id, doubt }) => (doubt ? { id, ...doubt } : [])),
      ['id', 'affects'],
    ),
    'special-gists': table(
      specials.filter(({ worksLike, gist }) => worksLike ?? gist),
      ['id', 'worksLike', 'gist'],
    ),
    'special-effects': table<SpecialFacts>(
      specials.map(({ effect }) => effect),
      [
        'attack',
        'avoid',
        'onlyDefendedBy',
        'notDefendedBy',
        'unaffectedBy',
        'text',
        'onHit',
        'fromReserve',
        'lasts',
        'aim',
        'role',
        'says',
      ],
    ),
    'card-answers': table(
      specials.filter(({ answers }) => answers),
      ['id', 'answers'],
    ),
    'code-answers': table(
      codes.filter(({ errata, guide }) => errata ?? guide),
      ['code', 'errata', 'guide'],
    ),
    abilities: table(
      [...printings, ...locations].filter(({ ability }) => ability),
      ['id', 'ability'],
    ),
    protections: table(
      [...printings, ...locations].filter(({ protection }) => protection),
      ['id', 'protection'],
    ),
    'hand-abilities': table<{ id: string; keepsDuplicates?: object; draws?: number }>(
      [...printings, ...locations].filter((each) => each.keepsDuplicates ?? 'draws' in each),
      ['id', 'keepsDuplicates', 'draws'],
    ),
    'reserve-abilities': table(
      printings.filter(({ playsFromReserve }) => playsFromReserve),
      ['id', 'playsFromReserve'],
    ),
    'other-effects': table(otherCards, ['id', 'effect']),
    'official-clones': table(
      characters.filter(({ officialCloneOf }) => officialCloneOf),
      ['name', 'officialCloneOf'],
    ),
    nicknames: table(
      [...characters, ...printings, ...locations].filter(({ nicknames }) => nicknames),
      ['name', 'nicknames'],
    ),
  };
}
