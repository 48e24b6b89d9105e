// Everything that search finds beside the rulings, and the files that are built from it all.
import { searchEntriesOf } from '../card-pages/derive.ts';
import { aidPath, chapterPath, termPath, toolPath } from '../reference/addresses.ts';
import type { Game, Reference } from '../reference/model.ts';
import { getReference } from '../reference/reference.ts';
import { plainText } from '../search/build/plain-text.ts';
import { type SearchFiles, searchFiles } from '../search/build/search-files.ts';
import type { SearchEntry } from '../search/entry.ts';
import { lookUpsOf } from './links.ts';
import { calculatorsOf, cardsOf, partsOf } from './registry.ts';

const SITE_PAGES: [path: string, title: string, text: string, aliases: string[]][] = [
  ['/sources/', 'Sources', 'The texts and card lists behind every ruling, and who made them.', ['credits']],
  ['/offline/', 'Keep offline', 'Keep the site on this device, for a table with no signal.', ['offline', 'install']],
  ['/tools/', 'Calculators', "Every calculator and judge's aid.", ['tools']],
  ['/r/', 'All rulings', 'Every ruling of every game, on one page.', ['index']],
];

/** How a newcomer asks for a game's first chapter. */
const LEARNING = [
  'how to play',
  'learn',
  'teach',
  'rules',
  'base rules',
  'basic rules',
  'basics',
  'rulebook',
  'instructions',
  'tutorial',
  'beginner',
  'getting started',
  'overview',
  'new player',
];

function entriesOf(game: Game): SearchEntry[] {
  const make = (role: SearchEntry['role'], kind: string, title: string, text: string, path: string): SearchEntry => ({
    game: game.id,
    role,
    kind,
    name: title,
    title,
    text,
    path,
  });
  const shortcut = make.bind(undefined, 'shortcut');
  return [
    ...searchEntriesOf(cardsOf(game.id)),
    { ...make('page', 'Page', game.title, game.summary, `/${game.id}/`), name: '' },
    ...game.chapters.slice(0, 1).map((first) => ({
      ...make('page', 'Chapter', `Learn ${game.title}: ${first.title}`, first.summary, chapterPath(first)),
      name: '',
      aliases: LEARNING,
      kindWords: 'game start first time player guide read need official',
    })),
    // "Corrections and open questions" goes by either half of its title.
    ...lookUpsOf(game).map(({ title, summary, path }) => ({
      ...make('page', 'Page', title, summary, path),
      aliases: title.split(/ and | by | all /),
    })),
    ...calculatorsOf(game.id).map(({ name, title, summary, askedAs }) => ({
      ...shortcut('Calculator', title, summary, toolPath(name)),
      aliases: askedAs,
      kindWords: 'tool check checker calculate app',
    })),
    ...game.aids.map((aid) => shortcut("Judge's aid", aid.title, aid.summary, aidPath(aid))),
    ...game.terms.map((term) => ({
      ...shortcut('Term', term.term, term.definition, termPath(term)),
      kindWords: 'define definition stand',
    })),
    ...game.chapters.map((chapter) => ({
      ...shortcut('Chapter', chapter.title, chapter.summary, chapterPath(chapter)),
      prose: plainText(chapter.body),
    })),
  ];
}

export function searchFilesOf(reference: Reference): SearchFiles {
  const pages = SITE_PAGES.map(([path, title, text, aliases]): SearchEntry => ({
    game: '',
    role: 'page',
    kind: 'Page',
    name: title,
    aliases,
    title,
    text,
    path,
  }));
  const numbered = reference.games.flatMap(({ id }) => partsOf(id).numberedRules?.() ?? []);
  const syntaxes = Object.fromEntries(reference.games.map(({ id }) => [id, partsOf(id).syntax]));
  const made = searchFiles(reference, [...reference.games.flatMap(entriesOf), ...pages], numbered, syntaxes);
  // The dev server lists a route's files once, so their folder must stay the same.
  if (import.meta.env.DEV) made.contents.edition = 'dev';
  return made;
}

let made: { content: string; reference: Reference; files: SearchFiles } | undefined;

/** Made once for a build. The dev server reads the content again and again, and makes them anew if it has changed. */
export function getSearchFiles(): SearchFiles {
  const reference = getReference();
  if (made?.reference === reference) return made.files;
  const content = JSON.stringify([reference.games, reference.vocabulary]);
  made = { content, reference, files: made?.content === content ? made.files : searchFilesOf(reference) };
  return made.files;
}
