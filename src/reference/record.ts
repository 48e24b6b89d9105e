import { permalink, rulingPath } from './addresses.ts';
import { namedIn } from './mentions.ts';
import type { Ruling } from './model.ts';
import { getGame } from './reference.ts';
import type { Kind, Standing } from './schema.ts';

/** A ruling as /api/rulings.json gives it, with its game's `rulingFields`. Fields may be added, and never changed or removed. */
export interface RulingRecord {
  id: string;
  game: string;
  gameTitle: string;
  chapter: string;
  title: string;
  verdict: string;
  kind: Kind;
  standing: Standing;
  edition?: string;
  /** A year, a month or a day: 1999, 1999-04 or 1999-04-21. */
  date?: string;
  marks: string[];
  /** The expansions that it needs. */
  needs?: string[];
  /** A house rule may have no address. */
  source: { title: string; url?: string };
  url: string;
  supersededBy?: string;
  ourReading?: string;
  correction?: string;
  doubt?: string;
  revisions?: Ruling['revisions'];
  formerIds?: string[];
  cards?: string[];
}

/** Prose without its Markdown links. */
export const plain = (prose: string): string => prose.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

export function recordOf(ruling: Ruling): RulingRecord {
  const { id, game, chapter, title, verdict, kind, origin, marks, supersededBy, ourReading, correction } = ruling;
  return {
    id,
    game,
    gameTitle: getGame(game).title,
    chapter,
    title,
    verdict,
    kind,
    standing: origin.standing,
    edition: ruling.edition,
    date: ruling.date,
    marks,
    needs: unlessEmpty(ruling.needs),
    source: { title: origin.title, url: origin.url ?? ruling.references[0]?.url },
    url: permalink(rulingPath(id)),
    supersededBy,
    ourReading: ourReading.map(({ reading }) => plain(reading)).join(' ') || undefined,
    correction: correction && plain(correction.right),
    doubt: ruling.doubt && plain(ruling.doubt),
    revisions: unlessEmpty(ruling.revisions),
    formerIds: unlessEmpty(ruling.formerIds),
    cards: unlessEmpty(ruling.cards),
    ...Object.fromEntries(getGame(game).rulingFields.map((field) => [field, unlessEmpty(namedIn(ruling, field))])),
  };
}
