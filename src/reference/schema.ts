// The shape of everything under content/. Each message is written for an author, and says how to mend the file.
import { z } from 'astro/zod';
import { isDate } from './dates.ts';

const VERDICT_LIMIT = 240;
const DOUBT_LIMIT = 160;
export const ID_PATTERN = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
export const ID_MEND = 'Use lower-case letters and digits joined by single hyphens, as in op-dead-is-dead.';

const STANDINGS = [
  'Official',
  'Fan format',
  'Magazine expansion',
  "Designer's draft",
  'Base game',
  'Fan summary',
  'House rule',
] as const;
export const KINDS = ['rule', 'example', 'rationale', 'erratum', 'correction', 'open', 'missing'] as const;

export const text = (mend: string): z.ZodString => z.string({ error: mend }).trim().min(1, mend);
export const oneOf = <const Choice extends string>(choices: readonly Choice[]): z.ZodEnum<{ [Each in Choice]: Each }> =>
  z.enum(choices, `Choose one of: ${choices.join(', ')}.`);
const id = z.string({ error: ID_MEND }).regex(ID_PATTERN, ID_MEND);
const url = z.url({ protocol: /^https?$/, error: 'Give a whole address, starting with http:// or https://.' });
export const link = z.strictObject({ title: text('Name the page that is linked.'), url });
const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'Write a colour in quotes, as in "#a3261f".');

const DATE_MEND = 'Write a date as 1999, 1999-04 or 1999-04-21.';
// YAML reads a bare year as a number.
const date = z.coerce.string().refine(isDate, DATE_MEND);
const edition = text('Name the edition, as in "Mayfair edition".').max(50, 'Shorten the edition to 50 characters.');
const CHAPTERS_MEND = "List the chapters' file names, without .mdx, in reading order.";
const QUESTIONS_MEND = 'List the questions that the ruling answers, each on a line that starts with "- ".';
const chapterList = z.array(id, CHAPTERS_MEND);

const sourceSchema = z.strictObject({
  title: text('Give the source a short name.'),
  credit: text('Say who wrote the source, where and when.'),
  standing: oneOf(STANDINGS),
  url: url.optional(),
  date: date.optional(),
  edition: edition.optional(),
  errata: z.literal(true, 'Write true, or leave it out.').optional(),
});

export const gameSchema = z
  .strictObject({
    title: text("Give the game's name."),
    summary: text('Say in a sentence what is covered.'),
    introduction: text('Write a paragraph for a newcomer.'),
    aliases: z.array(text('Give another name for the game.')).default([]),
    order: z.number().default(100),
    colour: z.strictObject({ light: colour, dark: colour }),
    sources: z.record(id, sourceSchema),
    data: z.array(link.extend({ credit: text('Say whose data this is.') })).default([]),
    edition: edition.optional(),
    coverage: z
      .strictObject({
        covers: text('Say which edition and years are covered.'),
        lacks: z.array(text('Name something that is missing.')).default([]),
        caution: text('Say what a reader might mistake this for.').optional(),
        ask: z.array(link).default([]),
      })
      .optional(),
    figure: text("Name one of the game's figures.").optional(),
    mostAsked: z.array(z.strictObject({ question: text('Write the question.'), ruling: id })).default([]),
    rulingFields: z.array(id).default([]),
    chapters: chapterList.default([]),
    parts: z
      .array(
        z.strictObject({
          id,
          title: text('Give the part a title.'),
          summary: text('Say in a sentence what the part holds.'),
          chapters: chapterList,
        }),
      )
      .default([]),
  })
  .refine(({ chapters, parts }) => chapters.length + parts.length > 0, { path: ['chapters'], error: CHAPTERS_MEND });

export const chapterSchema = z.strictObject({
  title: text('Give the chapter a title.'),
  summary: text('Say in a sentence what the chapter settles.'),
});

export const rulingSchema = z.strictObject({
  title: text('Give the ruling a title.').max(70, 'Shorten the title to 70 characters.'),
  verdict: text('Add a verdict: the answer in a sentence or two, true when read alone.').max(
    VERDICT_LIMIT,
    `Shorten the verdict to ${VERDICT_LIMIT} characters, and move the rest to the body.`,
  ),
  doubt: text('Say in a line what could change the verdict.')
    .max(DOUBT_LIMIT, `Shorten the doubt to ${DOUBT_LIMIT} characters, and move the rest to sourceNote.`)
    .optional(),
  source: text('Name one of the sources in game.yaml.'),
  sourceNote: text('Say how we read the source.').optional(),
  references: z.array(link).default([]),
  date: date.optional(),
  edition: edition.optional(),
  needs: z.array(text('Name an expansion.'), 'List the expansions that it needs, in [brackets].').default([]),
  cards: z.array(id).default([]),
  kind: oneOf(KINDS),
  questions: z.array(text('Write a question.'), QUESTIONS_MEND).min(1, QUESTIONS_MEND),
  ourReading: z
    .array(
      z.strictObject({
        reading: text('Say what we decided.'),
        alternative: text('Say how else the source could be read.'),
        reason: text('Say why we chose our reading.'),
      }),
    )
    .default([]),
  correction: z
    .strictObject({ printed: text('Say what the source prints.'), right: text('Say what is right, and why.') })
    .optional(),
  revisions: z
    .array(
      z.strictObject({
        date,
        change: text('Say what was changed, and why.'),
        was: text('Give the verdict as it stood before.').optional(),
      }),
    )
    .default([]),
  supersededBy: id.optional(),
  formerIds: z.array(id).default([]),
  calculator: z.strictObject({ name: id, input: z.unknown().optional() }).optional(),
});

/** With a game's `rulingFields`, each a list like `cards`. `namedIn` reads them. */
export function rulingSchemaWith(fields: string[]): z.ZodType<z.infer<typeof rulingSchema>> {
  const list = z.array(text('Name a card page.')).default([]);
  return z.strictObject({ ...Object.fromEntries(fields.map((field) => [field, list])), ...rulingSchema.shape });
}

export const termSchema = z.strictObject({
  id,
  term: text('Give the term.'),
  definition: text('Define the term in a sentence or two.').max(320, 'Shorten the definition to 320 characters.'),
  spellings: z.array(text('Give a spelling.')).default([]),
  slang: z.array(text('Give a word that players use.')).default([]),
  ruling: id.optional(),
  references: z.array(link).default([]),
  autoLink: z.boolean().default(true),
});

export const glossarySchema = z.strictObject({ terms: z.array(termSchema) });

const wordings = z.array(
  text('Write a question.'),
  'List the ways to ask about it, each on a line that starts with "- ".',
);

/** By the id of a ruling or a card. */
export const askedSchema = z.strictObject({
  asked: z.record(z.string(), wordings, 'Under "asked:", give each id a list of the ways to ask for it.'),
});

export const vocabularySchema = z.strictObject({
  words: z.record(
    text('Give a word that the rulings use.'),
    z.array(
      text('Give a word, in quotes if it is a number.'),
      'List the words that players use for it, in [brackets].',
    ),
    'Under "words:", give each word of the rulings a list of the words that players use for it.',
  ),
  unanswered: z
    .record(
      text('Name a subject that has no ruling.'),
      wordings,
      'Under "unanswered:", give each subject a list of the ways to ask about it.',
    )
    .default({}),
});

const aidLine = z.strictObject({ text: text('Write the line.'), ruling: id, ours: z.literal(true).optional() });

const aidStageSchema = z.strictObject({
  steps: z.array(aidLine).default([]),
  ask: aidLine.optional(),
  get answers() {
    return z.array(z.strictObject({ id, label: text('Label the answer.'), next: aidStageSchema })).optional();
  },
  outcome: aidLine.extend({ tone: z.enum(['yes', 'no', 'neutral']) }).optional(),
});

export const aidSchema = z.strictObject({
  title: text('Give the aid a title.'),
  summary: text('Say in a sentence what the aid decides.'),
  figure: text('Name a figure of this game, which is shown above the questions on the page of the aid.').optional(),
  start: aidStageSchema,
});

export type Standing = (typeof STANDINGS)[number];
export type Kind = (typeof KINDS)[number];
export type Source = z.infer<typeof sourceSchema>;
export type Vocabulary = z.infer<typeof vocabularySchema>['words'];
export type Topics = z.infer<typeof vocabularySchema>['unanswered'];
export type AidStage = z.infer<typeof aidStageSchema>;
