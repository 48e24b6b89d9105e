// The shape of each file here. Each message is written for a judge, and says how to mend the file.
import { z } from 'astro/zod';
import { ID_MEND, ID_PATTERN, oneOf, text } from '../../../reference/schema.ts';
import { AIMS, DURATIONS, OWN_RULES, type Question, QUESTIONS, ROLES } from '../effects/types.ts';
import { POWER_TYPES } from '../knockout/hits.ts';

/** In order of release. */
export const SETS = ['OP', 'PS', 'MC', 'DC', 'IQ', 'JLA', 'MN', 'CL', 'IM', 'XM', 'PROMO'] as const;

const list = <Item extends z.ZodType>(item: Item, what: string): z.ZodArray<Item> =>
  z.array(item, `List ${what}, in [brackets] or each after a "- ".`);

const flag = z.literal(true, 'Write true, or leave it out.').optional();
const number = z.int('Write a whole number.');
const mainName = text("Give a main name, as at the top of that character's file.");
const nicknames = list(text('Give a nickname.'), 'what players call it').optional();
const affects = <const Choice extends string>(choices: Choice[]): z.ZodArray<ReturnType<typeof oneOf<Choice>>> =>
  list(oneOf(choices), 'what the doubt could change').min(1, `List at least one of: ${choices.join(', ')}.`);

const CODE_MEND = 'Write a code as two capitals.';
const code = z.string(CODE_MEND).regex(/^[A-Z]{2}$/, CODE_MEND);
const kind = oneOf([
  'attack',
  'avoid',
  'negate',
  'shift',
  'remove-hit',
  'draw-discard',
  'venture',
  'lock',
  'bonus',
  'other',
]);

const ICON = String.raw`(E|F|S|I|Any|Multi)\+?\d+`;
const ICONS_MEND = 'Write each icon as E, F, S, I, Any or Multi with its level, as in F4, E+2, F4 S4 or E4 / Any8.';
const icons = z.string(ICONS_MEND).regex(RegExp(`^${ICON}(( | / )${ICON})*$`), ICONS_MEND);

/** What every card has. */
const card = {
  id: z.string(ID_MEND).regex(ID_PATTERN, ID_MEND),
  name: text('Give the name on the card, in quotes if it is a number.'),
  set: oneOf(SETS),
};

const doubtText = text('Say what is in doubt, in whole sentences.');

const doubt = z
  .strictObject(
    {
      text: doubtText,
      affects: affects(['cost', 'grid', 'clones', 'specials', 'list', 'name']),
      ruling: oneOf([
        'ne-biggest-discounts',
        'ne-cap-grid-ability',
        'ne-cap-ko-ability',
        'ne-cap-venture-ability',
        'ne-example-hydra',
        'ne-fixed-cost',
        'ne-grid-cost',
      ]).optional(),
      names: list(mainName, 'the characters that it is about').optional(),
    },
    'Give the doubt a "text" and what it "affects".',
  )
  .refine(
    ({ affects, ruling }) => affects.some((each) => each === 'cost' || each === 'grid') === !!ruling,
    'A doubt about the cost or the grid, and no other, needs the "ruling" that its warning links.',
  )
  .refine(
    ({ affects, names }) => affects.some((each) => ['clones', 'specials', 'list'].includes(each)) === !!names?.length,
    'A doubt about clones, specials or the list, and no other, needs the "names" that bring up its warning.',
  )
  .optional();

const ability = text('Say what its inherent ability does, in your own words.');

const protection = z
  .strictObject({
    against: list(oneOf(['spectrum', 'cumulative']), 'the KOs').optional(),
    ignores: z
      .strictObject({
        card: oneOf(['power', 'special', 'teamwork']),
        type: oneOf([...POWER_TYPES, 'MultiPower']).optional(),
      })
      .optional(),
    ratedAtMost: number.optional(),
    typesNeeded: number.optional(),
    pointsNeeded: number.optional(),
    needsMultiType: flag,
  })
  .refine(
    ({ against, ignores, ratedAtMost }) => !!against === !!(ignores ?? ratedAtMost),
    '"ignores" and "ratedAtMost", and nothing else, need the KOs that they work "against".',
  )
  .optional();

const kindOfCard = text('Name a kind of card, as in "a card from a Battlesite".').optional();

const effect = z
  .strictObject(
    {
      attack: z
        .strictObject({ level: number, types: list(oneOf([...POWER_TYPES, 'MultiPower', 'Any-Power']), 'its types') })
        .optional(),
      avoid: z
        .strictObject({ by: oneOf(['self', 'teammate', 'either']), only: text('Say what it avoids.').optional() })
        .optional(),
      onlyDefendedBy: kindOfCard,
      notDefendedBy: kindOfCard,
      unaffectedBy: kindOfCard,
      text: text('Say what else it does, in your own words.').optional(),
      onHit: text('Finish the sentence "If it hits, …".').optional(),
      fromReserve: flag,
      lasts: oneOf(DURATIONS).optional(),
      aim: oneOf(AIMS).optional(),
      role: oneOf(ROLES).optional(),
      says: oneOf(OWN_RULES).optional(),
    },
    'Give the card an "effect", with an "attack", an "avoid" or a "text".',
  )
  .refine(
    ({ attack, avoid, text, aim, role }) => attack ?? avoid ?? (text && (aim ?? role)),
    'A card that has no "attack" or "avoid" needs a "text", and an "aim" or a "role".',
  );

const statedAnswers = z
  .partialRecord(
    oneOf(Object.keys(QUESTIONS) as Question[]),
    z.strictObject({
      answer: oneOf(['yes', 'no', 'depends', 'unknown']),
      text: text('Give one sentence that is true alone. {name} stands for the name of the card.'),
      ruling: card.id.optional(),
      ours: flag,
    }),
  )
  .optional();

const printing = z.strictObject({
  ...card,
  grid: list(number, 'Energy, Fighting, Strength and any Intellect'),
  fixedCost: number.optional(),
  koAbility: flag,
  venture: number.optional(),
  extraGrid: number.optional(),
  playsSpecial: card.id.optional(),
  playsSpecialsOf: list(
    z.strictObject({ owner: mainName, only: oneOf(['opd', 'non-opd']).optional() }, 'Write "owner:" before the name.'),
    'the owners whose Specials it plays',
  ).optional(),
  ability: ability.optional(),
  keepsDuplicates: z.strictObject({ of: card.id, most: number.optional() }).optional(),
  playsFromReserve: flag,
  protection,
  nicknames,
  doubt,
});

const special = z
  .strictObject({
    ...card,
    code,
    guideCode: code.optional(),
    worksLike: code.optional(),
    icons: icons.optional(),
    onePerDeck: flag,
    duplicatesCode: flag,
    effect,
    answers: statedAnswers,
    gist: z
      .strictObject(
        { text: text('Say what the card does.'), kind, caution: text("Say why its code's gist does not fit.") },
        'Give the gist a "text", a "kind" and a "caution".',
      )
      .optional(),
    doubt: z
      .strictObject(
        { text: doubtText, affects: affects(['code', 'onePerDeck', 'icons', 'name', 'owner', 'effect']) },
        'Give the doubt a "text" and what it "affects".',
      )
      .optional(),
  })
  .refine(
    ({ guideCode, worksLike, gist }) => [guideCode, worksLike, gist].filter(Boolean).length <= 1,
    'Keep only one of guideCode, worksLike and gist, since each decides what the card is said to do.',
  );

export const characterFile = z.strictObject({
  name: text('Give the main name.'),
  nicknames,
  officialCloneOf: mainName.optional(),
  printings: list(printing, 'the character cards').default([]),
  specials: list(special, 'the Specials').default([]),
});

const location = z.strictObject({
  ...card,
  characters: list(mainName, 'its characters'),
  forbids: oneOf(['Battlesite', 'Training cards', 'MultiPower Power cards']).optional(),
  ability,
  keepsDuplicates: z.strictObject({ level: number }).optional(),
  draws: number.optional(),
  protection,
  nicknames,
  doubt,
});

export const locationsFile = z.strictObject({
  namesWithoutCards: list(text('Give a name.'), 'the names'),
  locations: list(location, 'the locations'),
});

const specialCode = z.strictObject({
  code,
  kind,
  uniform: z.boolean('Write true if its cards differ only in name, type and number, or else false.'),
  gist: text('Say what its cards do.'),
  note: text('Say how its cards vary.').optional(),
  errata: statedAnswers,
  guide: statedAnswers,
});

export const codesFile = z.strictObject({ codes: list(specialCode, 'the codes') });

export const missionsFile = z.strictObject({ missions: list(z.strictObject(card), 'the Mission sets') });

const otherCard = z
  .strictObject({
    ...card,
    kind: oneOf(['Event', 'Aspect', 'Artifact', 'Tactic']),
    belongsTo: card.id.optional(),
    onePerDeck: flag,
    effect: text('Say what the card does, in your own words.'),
    doubt: doubtText.optional(),
  })
  .refine(
    ({ kind, belongsTo }) => (kind === 'Event' || kind === 'Aspect') === !!belongsTo,
    'An Event or an Aspect, and no other card, needs "belongsTo": the id of its Mission set or location, or any.',
  );

export const otherCardsFile = z.strictObject({ cards: list(otherCard, 'the cards') });

/** The whole folder. `characters` is by the name of each file. */
export interface Files extends z.infer<typeof locationsFile>, z.infer<typeof codesFile>, z.infer<typeof missionsFile> {
  characters: Map<string, z.infer<typeof characterFile>>;
  otherCards: z.infer<typeof otherCard>[];
}
