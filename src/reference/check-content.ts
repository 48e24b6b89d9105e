// The checks that set one content file against another.
import { checkImages } from './check-images.ts';
import { namedIn, rulingIdIn, rulingsInAid, siteLinks, stagesOf, tagValues } from './mentions.ts';
import type { ContentFiles, Fault, GameFile, Offered, RulingFile } from './model.ts';

/** Names that the site's own pages use, so that no game or chapter can. */
const RESERVED_GAMES = ['r', 'tools', 'search', 'api', 'sources', 'offline', 'og', 'previews', 'pagefind', 'reply'];
const RESERVED_CHAPTERS = ['glossary', 'corrections', 'print', 'aids'];

/**
 * Every fault that spans files: duplicate ids, dead references, and rulings in no chapter or in two.
 * Calculators, and links to pages other than rulings, are checked only where `offered` says which there are.
 */
export function checkContent(files: ContentFiles, offered?: Offered): Fault[] {
  return [
    duplicateIds,
    chapterLists,
    placements,
    rulingFields,
    unknownCards,
    unknownAsked,
    deadReferences,
    unknownCalculators,
    unfinishedAids,
    checkImages,
  ].flatMap((check) => [...check(files, offered)]);
}

function* duplicateIds({ rulings, terms }: ContentFiles): Iterable<Fault> {
  const claims = [
    ...rulings.flatMap(({ id, formerIds, file }) => [id, ...formerIds].map((id) => ({ key: id, id, file }))),
    ...terms.map(({ id, game, file }) => ({ key: `${game}/${id}`, id, file })),
  ];
  const owners = new Map<string, string>();
  for (const { key, id, file } of claims) {
    const owner = owners.get(key);
    if (owner) yield { file, message: `Duplicate id "${id}": ${owner} has it too. Give the newer one another id.` };
    else owners.set(key, file);
  }
}

/** A game's chapters in reading order: the main ones, and then each part's. */
export const chapterNames = ({ chapters, parts }: GameFile): string[] => [
  ...chapters,
  ...parts.flatMap((part) => part.chapters),
];

function* chapterLists({ games, chapters }: ContentFiles, offered?: Offered): Iterable<Fault> {
  for (const game of games) {
    const own = chapters.filter((chapter) => chapter.game === game.id);
    const { file } = game;
    const listed = chapterNames(game);
    if (RESERVED_GAMES.includes(game.id)) yield { file, message: `The site uses /${game.id}/. Rename the folder.` };
    for (const [place, id] of listed.entries()) {
      if (listed.indexOf(id) < place) yield { file, message: `"${id}" is listed twice. Remove one.` };
      if (own.some((chapter) => chapter.id === id)) continue;
      yield { file, message: `There is no chapters/${id}.mdx. Write it, or remove "${id}" from chapters.` };
    }
    for (const { id, file } of own) {
      const path = `/${game.id}/${id}/`;
      if (RESERVED_CHAPTERS.includes(id) || offered?.pages.includes(path)) {
        yield { file, message: `The site uses ${path}. Rename the file.` };
      }
      if (!listed.includes(id)) yield { file, message: `Add "${id}" to chapters in ${game.file}.` };
    }
  }
}

function* placements({ chapters, rulings, aids }: ContentFiles): Iterable<Fault> {
  const unplaced = new Map(rulings.map((ruling) => [`${ruling.game}/${ruling.id}`, ruling]));
  const homes = new Map<string, string>();
  for (const { body, game, file } of chapters) {
    for (const id of tagValues(body, 'Ruling', 'id')) {
      const key = `${game}/${id}`;
      if (homes.has(key)) {
        yield { file, message: `"${id}" is already in ${homes.get(key)}. Keep one, and link it as [text](/r/${id}/).` };
      } else if (unplaced.delete(key)) homes.set(key, file);
      else yield { file, message: `There is no ${game}/rulings/${id}.mdx. Write it, or correct the id.` };
    }
    for (const id of tagValues(body, 'Aid', 'id')) {
      if (aids.some((aid) => aid.game === game && aid.id === id)) continue;
      yield { file, message: `There is no ${game}/aids/${id}.yaml. Write it, or correct the id.` };
    }
  }
  for (const { id, game, file } of unplaced.values()) {
    yield { file, message: `This ruling is in no chapter. Add <Ruling id="${id}" /> to a file in ${game}/chapters/.` };
  }
}

function* rulingFields({ games, rulings }: ContentFiles): Iterable<Fault> {
  for (const { id, game, source, references, kind, correction, supersededBy, file } of rulings) {
    const sources = games.find((candidate) => candidate.id === game)?.sources ?? {};
    if (!Object.hasOwn(sources, source)) {
      const known = Object.keys(sources).join(', ');
      yield {
        file,
        message: `source: "${source}" is not in ${game}/game.yaml. Add it there, or use one of: ${known}.`,
      };
    } else if (!sources[source]?.url && references.length === 0 && sources[source]?.standing !== 'House rule') {
      yield { file, message: `"${source}" has no url. List the pages that this ruling comes from under references.` };
    }
    if (kind === 'correction' && !correction) yield { file, message: 'Add correction, with printed and right.' };
    if (supersededBy === id) yield { file, message: 'supersededBy names this ruling itself. Name the later one.' };
  }
}

function* unknownCards({ games, rulings }: ContentFiles, offered?: Offered): Iterable<Fault> {
  if (!offered) return;
  for (const ruling of rulings) {
    for (const field of ['cards', ...(games.find(({ id }) => id === ruling.game)?.rulingFields ?? [])]) {
      const known = (offered.games?.[ruling.game]?.cards ?? [])
        .filter((card) => card.field === field)
        .map(({ id }) => id);
      for (const name of namedIn(ruling, field).filter((name) => !known.includes(name))) {
        const near = known.filter((other) => other.toLowerCase().endsWith(name.toLowerCase()));
        const mend = near.length > 0 ? `Did you mean ${near.slice(0, 3).join(' or ')}?` : 'Correct it, or remove it.';
        yield { file: ruling.file, message: `${field}: "${name}" is not in ${ruling.game}'s card tables. ${mend}` };
      }
    }
  }
}

function* unknownAsked({ asked, rulings }: ContentFiles, offered?: Offered): Iterable<Fault> {
  for (const [game, { file, asked: byId }] of offered ? asked : []) {
    const known = new Set([...rulings, ...(offered?.games?.[game]?.cards ?? [])].map(({ id }) => id));
    for (const id of Object.keys(byId).filter((id) => !known.has(id)))
      yield { file, message: `No ruling or card has the id "${id}". Correct it, or remove it with its list.` };
  }
}

/** The parts of a ruling that may hold links. */
export function proseOf({ body, doubt, sourceNote, ourReading, correction }: RulingFile): string {
  return [body, doubt, sourceNote, ...ourReading.flatMap(Object.values), ...Object.values(correction ?? {})].join('\n');
}

function* deadReferences(files: ContentFiles, offered?: Offered): Iterable<Fault> {
  const { root, games, chapters, rulings, terms, aids } = files;
  const ownFiles = games.flatMap((game) => offered?.games?.[game.id]?.checkOwnFiles?.(root, game) ?? []);
  yield* ownFiles.flatMap(({ faults }) => faults);
  const ids = new Set(rulings.map(({ id }) => id));
  const pages = new Set([
    ...['/', '/r/', '/api/rulings.json', '/offline/', '/sources/', '/search/', '/tools/'],
    ...games.flatMap(({ id }) => ['', 'glossary/', 'corrections/', 'print/'].map((page) => `/${id}/${page}`)),
    ...games.flatMap(({ id, parts }) => parts.map((part) => `/${id}/#${part.id}`)),
    ...chapters.flatMap(({ id, game, body }) =>
      ['', ...tagValues(body, 'Ruling', 'id').map((ruling) => `#${ruling}`)].map((at) => `/${game}/${id}/${at}`),
    ),
    ...(offered?.pages ?? []),
    ...terms.map(({ id, game }) => `/${game}/glossary/#${id}`),
    ...aids.map(({ id, game }) => `/${game}/aids/${id}/`),
  ]);
  const addressOf = (id: string | undefined): string[] => (id ? [`/r/${id}/`] : []);
  const links = [
    ...games.map(({ file, introduction, mostAsked }) => ({
      file,
      to: [...siteLinks(introduction), ...mostAsked.flatMap(({ ruling }) => addressOf(ruling))],
    })),
    ...chapters.map(({ file, body }) => ({ file, to: siteLinks(body) })),
    ...rulings.map((ruling) => ({
      file: ruling.file,
      to: [...siteLinks(proseOf(ruling)), ...addressOf(ruling.supersededBy)],
    })),
    ...ownFiles.flatMap(({ prose }) => prose).map(({ file, text }) => ({ file, to: siteLinks(text) })),
    ...terms.map(({ file, ruling }) => ({ file, to: addressOf(ruling) })),
    ...aids.map(({ file, start }) => ({ file, to: rulingsInAid(start).flatMap(addressOf) })),
  ];
  for (const { file, to } of links) {
    for (const address of new Set(to)) {
      const id = rulingIdIn(address);
      if (id && !ids.has(id)) {
        yield { file, message: `Dead reference: no ruling has the id "${id}". Correct the id, or write that ruling.` };
      } else if (!id && offered && !pages.has(address)) {
        yield {
          file,
          message: `Dead reference: no page is at "${address}". Link a ruling as /r/<id>/, slashes and all.`,
        };
      }
    }
  }
}

function* unknownCalculators({ chapters, rulings }: ContentFiles, offered?: Offered): Iterable<Fault> {
  if (!offered) return;
  const calculators = offered.calculators.toSorted();
  const uses = [
    ...chapters.flatMap(({ file, body }) => tagValues(body, 'Calculator', 'name').map((name) => ({ file, name }))),
    ...rulings.flatMap(({ file, calculator }) => (calculator ? { file, name: calculator.name } : [])),
  ];
  for (const { file, name } of uses) {
    if (calculators.includes(name)) continue;
    yield { file, message: `No calculator is named "${name}". Use one of: ${calculators.join(', ')}.` };
  }
}

function* unfinishedAids({ aids }: ContentFiles): Iterable<Fault> {
  for (const { file, start } of aids) {
    for (const { ask, answers = [], outcome } of stagesOf(start)) {
      const where = (ask ?? outcome)?.text ?? 'an empty stage';
      if (new Set(answers.map(({ id }) => id)).size < answers.length) {
        yield { file, message: `At "${where}": two answers have one id. Give the newer one another.` };
      }
      if (ask ? answers.length > 1 && !outcome : answers.length === 0 && outcome) continue;
      yield { file, message: `At "${where}": end each stage with an outcome, or with ask and two or more answers.` };
    }
  }
}
