// Finds the cards, codes, pages and shortcuts that a query names.
import { isLabel } from '../files.ts';
import { stem, termsOf } from '../text/stem.ts';
import { wordsOf } from '../text/words.ts';
import type { Library } from './library.ts';
import { byScore, isNameOrAlias, type Matches, questionCover, QUESTIONS, sum, titleCover } from './match.ts';
import type { QueryWord } from './read-words.ts';
import { isCode, isSure, type Sense } from './senses.ts';

export interface Named {
  number: number;
  /** Whether the query says the whole of its name. */
  inFull: boolean;
  /** The share of its name that the query says or begins. */
  ofName: number;
  /** The share of the query that it accounts for, by the worth of the words. At 1 the query asks for nothing else. */
  covers: number;
  score: number;
  /** The places of the words that name it. */
  places: number[];
  /** The places of the words that may go round its name, or that ask for one of its lines. */
  spare: number[];
  /** The key of the line that is asked for. */
  line?: string;
  /** Whether its name would not stand in a sentence by chance, as "Speed" might. */
  isSure: boolean;
}

/** Words that a query may put round any name: "how does Vertigo work". */
const FILLER = termsOf(
  `card work mean meaning rule ruling play use text info about tell show find explain
  anyone anybody detail remind refresher need help question know lookup page summary say`.split(/\s+/),
);
/** And round two. */
const JOINING = termsOf('vs versus v against interact interaction combo together meet plus fight facing'.split(' '));

const MOST_BEGUN = 12;

function named(number: number, words: QueryWord[], { hitsOf, worth }: Matches, library: Library): Named | undefined {
  const group = library.groupOf(number);
  const near = hitsOf(number).filter(
    ({ sense, uses }) => (isSure(sense) || sense.begun) && uses.every((use) => isNameOrAlias(use) || isLabel(use)),
  );
  // A synonym does not name a card, but may give its owner or finish its name: "Cap's Super Soldier", "Mister Sinister".
  const isBegun = near.some(({ sense, uses }) => !sense.aside && sense.likeness === 1 && uses.some(isNameOrAlias));
  const own = near.filter(({ sense }) => isBegun || !sense.aside || group.role !== 'card');
  const naming = own.filter(({ uses }) => uses.some(isNameOrAlias));
  const said = new Set(own.flatMap(({ sense }) => sense.places));
  // An owner alone names none of their cards, but an owner and a code do.
  const byCode = own.some(({ sense }) => isCode(sense)) && said.size > 1;
  if (naming.length === 0 && !byCode) return undefined;
  const termAt = (place: number): string => stem(words[place]?.text ?? '');
  if (group.isPart && !own.some(({ uses }) => uses.some((use) => isLabel(use) && !isNameOrAlias(use))))
    return undefined;

  const unsaid = [...worth.keys()].filter((place) => !said.has(place));
  const typed = naming.filter(({ sense }) => !sense.begun || isSure(sense));
  const { said: count, length } = titleCover(typed);
  // One plain word of a longer name is too little to ask about: "the offense loses" is not Don't Lose Your Head.
  const isFaint =
    count < length && said.size === 1 && [...said].map(termAt).every((term) => library.lexicon.isPlain(term));
  const lines = isFaint ? [] : Object.entries(group.lineTerms ?? {});
  const [line, asking = []] =
    lines.find(([, terms]) =>
      unsaid.some((place) => terms.includes(stem(words[place]?.typed ?? '')) || terms.includes(termAt(place))),
    ) ?? [];

  const isSpare = (place: number): boolean => {
    const text = words[place]?.text ?? '';
    // A last letter is the start of a word, and "how" is only half of "how many".
    return (
      [...FILLER, ...(isFaint ? [] : group.kindTerms), ...asking].includes(stem(text)) ||
      text === 'how' ||
      (/^[a-z]$/.test(text) && place === words.length - 1)
    );
  };
  const left = unsaid.filter((place) => !isSpare(place));
  const isAlias = ['page', 'shortcut'].includes(group.role) && QUESTIONS.some((bit) => questionCover(typed, bit) === 1);
  const likeness = [...said].map((place) =>
    Math.max(...own.filter(({ sense }) => sense.places.includes(place)).map(({ sense }) => sense.likeness)),
  );
  const covers = 1 - sum(left.map((place) => worth.get(place) ?? 0)) / sum(worth.values());
  const inFull = count === length || isAlias || (byCode && naming.length === 0);
  if (!inFull && [...said].every((place) => FILLER.includes(termAt(place)))) return undefined;
  const ofName = inFull ? 1 : titleCover(naming).said / (titleCover(naming).length + 0.5);
  return {
    number,
    inFull,
    ofName,
    covers,
    places: [...said].sort((a, b) => a - b),
    spare: unsaid.filter(isSpare),
    line,
    isSure: said.size > 1 || naming.some(({ sense }) => sense.isName),
    score: covers + ofName + (0.3 + sum(likeness)) / (0.3 + worth.size),
  };
}

export interface Names {
  /** Cards and pages that the query asks for, and nothing else. */
  lookedUp: Named[];
  /** Every card that is named in full, however long the query. */
  cards: Named[];
  /** Of those that are surely meant, the best for each run of words, in the query's order. */
  distinct: Named[];
  /** Whether the query is two or more of those, and asks only how they meet. */
  isMeeting: boolean;
  shortcuts: Named[];
  /** Shortcuts that account for only half of the query. They would be noise above an answer. */
  looseShortcuts: Named[];
}

/** `chosen` is the only game that is wanted, and `likely` the one that wins a tie. */
export function findNames(
  words: QueryWord[],
  matches: Matches,
  library: Library,
  chosen?: string,
  likely?: string,
): Names {
  const all = [...matches.nameable].flatMap((number) => {
    const group = library.groupOf(number);
    const isWanted = group.role !== 'gap' && (!chosen || [chosen, ''].includes(group.game));
    const name = isWanted && named(number, words, matches, library);
    return name ? { ...name, role: group.role, score: name.score + (group.game === likely ? 0.01 : 0) } : [];
  });
  all.sort(byScore);
  // A name's words stand together, and its only word is not borrowed from a term: "Dead Pile" is not Pile It On.
  const isRun = ({ places: [first = 0, ...rest] }: Named): boolean =>
    rest.length === 0 ? !matches.inPhrases.has(first) : (rest[rest.length - 1] ?? 0) - first <= rest.length + 2;
  // One word beside a card's whole name is most often its owner, by a nickname or by mistake. So are two that we lack.
  const isNearly = ({ role, inFull, places }: Named & { role: string }): boolean =>
    role === 'card' &&
    inFull &&
    places.length > 1 &&
    matches.worth.size - places.length <= Math.min(2, Math.max(1, matches.unknown.rare));
  const whole = all.filter((name) => name.role === 'card' && name.inFull && isRun(name));
  // "Web Shield" does not name Web.
  const cards = whole.filter(
    ({ places }) =>
      !whole.some(
        (other) => other.places.length > places.length && places.every((place) => other.places.includes(place)),
      ),
  );
  const isBesideSure = ({ number, places: [at = 0] }: Named): boolean =>
    cards.some(
      ({ isSure, places, number: other }) =>
        isSure &&
        library.groupOf(other) === library.groupOf(number) &&
        places.some((place) => Math.abs(place - at) === 1),
    );
  const distinct: Named[] = [];
  const isFree = (place: number): boolean => !distinct.some(({ places }) => places.includes(place));
  for (const card of cards) if ((card.isSure || isBesideSure(card)) && card.places.every(isFree)) distinct.push(card);
  distinct.sort((a, b) => (a.places[0] ?? 0) - (b.places[0] ?? 0));
  const isJoining = (place: number): boolean =>
    JOINING.includes(stem(words[place]?.text ?? '')) || distinct.some(({ spare }) => spare.includes(place));
  const groups = distinct.map(({ number }) => library.groupOf(number));
  const rest = [...matches.worth.keys()].filter(isFree);
  // With nothing to join them, a character and a Special are a card and its supposed owner.
  const isMeeting =
    groups.length > 1 &&
    rest.every(isJoining) &&
    groups.every(
      ({ game, kindTerms }) => game === groups[0]?.game && (rest.length > 0 || kindTerms === groups[0].kindTerms),
    );
  const exact = all.filter(({ role, covers }) => role !== 'shortcut' && covers === 1);
  const isNamedExactly = exact.some(({ inFull }) => inFull);
  return {
    cards,
    distinct,
    isMeeting: isMeeting && !isNamedExactly,
    lookedUp: isNamedExactly ? exact : isMeeting ? [] : all.filter((name) => exact.includes(name) || isNearly(name)),
    shortcuts: all.filter(
      ({ role, inFull, covers }) => role === 'shortcut' && (covers === 1 || (inFull && covers > 0.6)),
    ),
    looseShortcuts: all.filter(({ role, covers, places }) => role === 'shortcut' && places.length > 1 && covers > 0.5),
  };
}

/** A ruling on a code is a ruling on its cards. So the card that a query names best stands for its code too. */
export async function codeSenseOf({ cards }: Names, words: QueryWord[], library: Library): Promise<Sense | undefined> {
  const isPlain = (place: number): boolean => library.lexicon.isPlain(stem(words[place]?.text ?? ''));
  const card = cards.find(({ covers }) => covers > 0.25);
  if (!card || (card.places.length < 2 && card.places.every(isPlain))) return undefined;
  const { code } = await library.entry(card.number);
  if (!code) return undefined;
  await library.load([code.toLowerCase()]);
  return { places: card.places, terms: [code], likeness: 0.6, game: library.groupOf(card.number).game, aside: true };
}

/** A last word of a letter or two may be the start of more of a name: "gamma te". Those that it fits go first. */
export async function begunFirst(names: Named[], words: QueryWord[], library: Library): Promise<Named[]> {
  const { text = '', isStart } = words[words.length - 1] ?? {};
  if (names.length < 2 || !(isStart || text.length === 1)) return names;
  const shown = await Promise.all(names.slice(0, MOST_BEGUN).map(({ number }) => library.entry(number)));
  const fitting = names.filter((_, at) =>
    wordsOf(shown[at]?.title ?? '')
      .slice(1)
      .some((word) => word.startsWith(text)),
  );
  return [...new Set([...fitting, ...names])];
}
