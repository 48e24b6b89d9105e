import {
  abilityOf,
  allCharacters,
  allMainNames,
  characterById,
  characterCost,
  isForAnyone,
  mainNameBySlug,
  nameSlug,
  OWNERS_WITHOUT_CARDS,
  specialsOf,
  type ListedCard,
} from '@tablejudge/logic/overpower';
import { counted } from '@tablejudge/logic/text';
import type { Card, CardKind, Description } from '../../../card-pages/card.ts';
import { recordOf } from '../../../card-pages/derive.ts';
import { setOf } from '../set-of.ts';
import { characterPath, CHARACTERS_PATH } from './addresses.ts';
import { dataFile, KIND, MARKS, PAGE, present } from './common.ts';
import { pricesOf } from './prices.ts';

export const CHARACTER_LIST = {
  path: CHARACTERS_PATH,
  title: 'All characters',
  summary: "Every card's grid and prices, and a page for each character with its Specials.",
};

const kind: CardKind = {
  ...KIND,
  page: { ...PAGE, list: CHARACTER_LIST, summary: 'The cards under this name.' },
  search: {
    kind: 'Character',
    kindWords: 'specials list hero cost price points power grid stats printings much many inherent ability',
    settlesGame: true,
  },
};

/** Everyone who has a page under /characters/. */
export const namesWithPages = (): string[] => [...allMainNames().map(({ name }) => name), ...OWNERS_WITHOUT_CARDS];

export const printingsOf = (name: string): ListedCard[] =>
  (mainNameBySlug(nameSlug(name))?.cards ?? []).flatMap((id) => characterById(id) ?? []);

const gridOf = ({ grid }: ListedCard): string => grid.join('-') || 'any grid';

function describe(name: string): Description {
  const cards = printingsOf(name);
  const specials = specialsOf(name).map((special) => `${special.name} (${special.code})`);
  const grids = cards.map(
    (card) => `${card.name === name ? setOf(card.id) : card.name.replace(`${name}: `, '')} ${gridOf(card)}`,
  );
  const costs = cards.map((card) => ({ card, ...characterCost(card.id) }));
  const prices = costs.map(
    ({ card, frontLine, reserve }) =>
      `${setOf(card.id)} ${gridOf(card)}: ${frontLine}${reserve === frontLine ? '' : `, or ${reserve} in reserve`}`,
  );
  const abilities = present(
    ...cards.map(({ id }) => abilityOf(id) && `${setOf(id)} ability, in our words: ${abilityOf(id)}`),
  );
  const lead = present(
    specials.length > 0 && `${counted(specials.length, 'Special')}.`,
    cards.length > 0 && 'Grids and New England prices:',
  );
  return {
    title: isForAnyone({ owner: name }) ? `${name} Specials` : name,
    text: present(
      cards.length > 0 && `${cards.length > 1 ? 'Grids' : 'Grid'} (E-F-S-I): ${grids.join(', ')}.`,
      ...abilities,
      specials.length > 0 ? `Specials: ${specials.join(', ')}.` : 'Our list has no Specials under this name.',
      ...cards.map(({ id, unsure }) => unsure?.affects.includes('grid') && `Doubt about ${setOf(id)}: ${unsure.text}`),
    ).join(' '),
    search: {
      aliases: [...new Set(cards.map((card) => card.name))].filter((other) => other !== name),
      context: [...new Set(cards.map(({ id }) => setOf(id)))].join(' '),
      text: [lead.join(' '), ...prices, ...abilities].join('\n'),
      gist: cards.map(({ id }) => abilityOf(id) ?? '').join(' '),
      marks: present(
        costs.some(({ steps }) => steps.some(({ ours }) => ours)) && 'Our reading',
        costs.some(({ warnings }) => warnings.length > 0) && MARKS.doubt,
      ),
    },
  };
}

/** A main name, or Any Hero, Any Character or Voodoo. */
export function characterCard(name: string): Card {
  const id = nameSlug(name);
  return {
    kind,
    id,
    file: dataFile(`characters/${id}`),
    path: characterPath(name),
    title: name,
    describe: () => describe(name),
  };
}

/** The JSON has a record for each printing, with the rulings on its main name. */
export const printingRecords = (): object[] =>
  allCharacters().map((card) => {
    const page = characterCard(card.mainName);
    return recordOf(
      { ...page, path: `${page.path}#${card.id}` },
      { ...card, ability: abilityOf(card.id), prices: pricesOf(card) },
    );
  });
