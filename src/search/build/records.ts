// Rulings and other entries in one form: what is shown of each, and the texts by which it is found.
import { rulingPath } from '../../reference/addresses.ts';
import { namedIn } from '../../reference/mentions.ts';
import type { Game, Reference, Ruling } from '../../reference/model.ts';
import type { Topics } from '../../reference/schema.ts';
import type { SearchEntry } from '../entry.ts';
import { type Group, type Role, type Shown, TRAIT } from '../files.ts';
import { termsOf } from '../text/stem.ts';
import { wordsOf } from '../text/words.ts';
import { plainText } from './plain-text.ts';

export interface SearchRecord {
  game: string;
  role: Role;
  /** What it has in common with its neighbours. */
  kind: Pick<Group, 'kindTerms' | 'lineTerms' | 'isPart'>;
  traits: number;
  shown: Shown;
  title: string;
  verdict: string;
  /** A ruling's questions and the terms that lead to it, or an entry's other names. */
  questions: string[];
  /** Looser ways to ask for it, whose words are only counted. */
  asked: string[];
  /** What it is filed under: its id, its cards, the terms that lead to it, or a card's owner. */
  label: string;
  /** The names of the cards that a ruling is about. */
  cards: string[];
  body: string;
  codes: string[];
}

/** The texts by which an entry's terms are counted. Its title stands twice. */
export const textsOf = ({ title, verdict, label, questions, asked }: SearchRecord): string[] =>
  [title, title, verdict, label, ...questions, ...asked].filter(Boolean);

/** "Example: " and "(older ruling)" are not part of what a title is about, but a card's name is. */
const ASIDES = /^[\w ]{1,14}: |\(.*\)/g;

function rulingRecord(
  ruling: Ruling,
  { terms, rulingFields, asked }: Game,
  cardNames: Map<string, string>,
): SearchRecord {
  const { id, game, title, verdict, kind, origin, edition, date, marks, correction, supersededBy } = ruling;
  const defined = terms.filter((term) => term.ruling === id).map(({ term }) => term);
  const cards = ruling.cards.flatMap((card) => cardNames.get(card) ?? []);
  const asides = (title.match(ASIDES) ?? []).filter((aside) => !cards.some((name) => aside.startsWith(name)));
  const label = [
    id.replace(/^[^-]*-/, ''),
    ...asides,
    ...defined,
    ...cards,
    kind === 'example' || kind === 'erratum' ? kind : '',
    supersededBy ? 'superseded' : '',
  ];
  const editorial = [...ruling.ourReading.map(({ reading }) => reading), correction?.right ?? ''];
  const about = asides.reduce((left, aside) => left.replace(aside, ''), title);
  const cited = Math.min(3, Math.floor(Math.log2(1 + ruling.citedBy.length / 1.5)));
  return {
    game,
    role: kind === 'example' ? 'example' : 'ruling',
    kind: { kindTerms: [] },
    traits: cited * TRAIT.cited + (cards.some((name) => `${title} ${verdict}`.includes(name)) ? TRAIT.onCard : 0),
    shown: {
      title,
      text: verdict,
      path: rulingPath(id),
      standing: origin.standing,
      edition,
      marks,
      ruling: { id, source: origin.title, date },
    },
    title: correction ? `${about} correction` : about,
    verdict,
    questions: [...ruling.questions, ...defined],
    asked: asked[id] ?? [],
    label: label.join('. '),
    cards,
    body: [plainText(ruling.body), ...editorial].join(' ').trim(),
    codes: rulingFields.flatMap((field) => namedIn(ruling, field)),
  };
}

const termsIn = (text: string): string[] => termsOf(wordsOf(text));

/** A card may be asked for as its code is, too. */
function entryRecord(entry: SearchEntry, asked: Topics = {}): SearchRecord {
  const { game, role, kind, title, text, path, standing, edition, marks, code, lines, lineWords, isPart } = entry;
  const lineTerms = lineWords && Object.fromEntries(Object.entries(lineWords).map(([key, own]) => [key, termsIn(own)]));
  return {
    game,
    role,
    kind: { kindTerms: termsIn(`${kind} ${entry.kindWords ?? ''}`), lineTerms, isPart },
    traits: 0,
    shown: { kind, title, text, path, standing, edition, marks, code, lines },
    title: entry.name,
    verdict: entry.gist ?? '',
    questions: entry.aliases ?? [],
    label: entry.context ?? '',
    asked: [...new Set([...(entry.ids ?? []), code ?? ''])].flatMap((id) => asked[id] ?? []),
    cards: [],
    body: entry.prose ?? '',
    codes: code ? [code] : [],
  };
}

/** A subject that we lack is indexed as a ruling is, and so the same weighing tells when a query is about it. */
const gapRecords = (game: string, topics: Topics): SearchRecord[] =>
  Object.entries(topics).map(([title, questions]) => ({
    ...entryRecord({ game, role: 'page', kind: '', name: title, title, text: '', path: '', aliases: questions }),
    role: 'gap',
    verdict: questions.join('. '),
    asked: questions,
  }));

/** Every record, game by game. Its place in this list is its number in every file. */
export function recordsOf({ games, unanswered }: Reference, entries: SearchEntry[]): SearchRecord[] {
  const cardNames = new Map(entries.flatMap(({ ids = [], name }) => ids.map((id) => [id, name] as const)));
  const entriesOf = (id: string, asked?: Topics): SearchRecord[] =>
    entries.flatMap((entry) => (entry.game === id ? entryRecord(entry, asked) : []));
  const ofGames = games.flatMap((game) => {
    const rulings = game.rulings.map((ruling) => rulingRecord(ruling, game, cardNames));
    return [
      ...Map.groupBy(rulings, ({ role }) => role).values(),
      entriesOf(game.id, game.asked),
      gapRecords(game.id, game.unanswered),
    ].flat();
  });
  return [...ofGames, ...entriesOf(''), ...gapRecords('', unanswered)];
}
