import { chapterNames, checkContent, proseOf } from './check-content.ts';
import { marksOf } from './marks.ts';
import { rulingIdIn, siteLinks, tagValues } from './mentions.ts';
import type { ContentFiles, Fault, Game, GameFile, Offered, Reference, Ruling, RulingFile } from './model.ts';
import type { Source } from './schema.ts';
import { readContent } from './read-content.ts';

/** Every fault in the content, a line each, with its file and its mend. */
export class ContentError extends Error {
  constructor(faults: Fault[], root = 'content') {
    super(faults.map(({ file, line, message }) => `${root}/${file}${line ? `:${line}` : ''}: ${message}`).join('\n'));
    this.name = 'ContentError';
    // The fault is in a content file, so a trace through the code would only mislead its author.
    this.stack = this.message;
  }
}

/** Reads, checks and indexes a content folder. Throws `ContentError` if anything in it is wrong. */
export function loadReference(root: string, offered?: Offered): Reference {
  const { files, faults } = readContent(root);
  // A file that could not be read would show up again as dead references, so it is mended first.
  if (faults.length === 0) faults.push(...checkContent(files, offered));
  if (faults.length > 0) throw new ContentError(faults);

  const rulingFiles = new Map(files.rulings.map((ruling) => [ruling.id, ruling]));
  const games = files.games.toSorted((a, b) => a.order - b.order).map((game) => assemble(game, files, rulingFiles));
  const rulings = new Map(games.flatMap((game) => game.rulings).map((ruling) => [ruling.id, ruling]));
  for (const ruling of rulings.values()) {
    for (const id of new Set([...siteLinks(proseOf(ruling)).map(rulingIdIn), ruling.supersededBy])) {
      if (id && id !== ruling.id) required(rulings.get(id), id).citedBy.push(ruling.id);
    }
  }
  return { games, rulings, ...forSearch(files, '') };
}

function forSearch({ vocabularies }: ContentFiles, game: string): Pick<Reference, 'vocabulary' | 'unanswered'> {
  const { words = {}, unanswered = {} } = vocabularies.get(game) ?? {};
  return { vocabulary: words, unanswered };
}

/** Something that the content checks have shown to exist. */
export function required<T>(value: T | undefined, name: string): T {
  if (value === undefined) throw new Error(`"${name}" is not in the reference. Check its spelling.`);
  return value;
}

function assemble(game: GameFile, files: ContentFiles, rulingFiles: Map<string, RulingFile>): Game {
  const own = <T extends { game: string }>(entries: T[]): T[] => entries.filter((entry) => entry.game === game.id);
  const chapterFiles = new Map(own(files.chapters).map((chapter) => [chapter.id, chapter]));
  const chapters = chapterNames(game).map((name, before) => {
    const chapter = required(chapterFiles.get(name), name);
    const rulings = tagValues(chapter.body, 'Ruling', 'id').map((id, place): Ruling => {
      const file = required(rulingFiles.get(id), id);
      const source = required(game.sources[file.source], file.source);
      // That we lack a rule is our own word, whichever source refers to the rule.
      const origin: Source = file.kind === 'missing' ? { ...source, standing: 'Fan summary' } : source;
      const number = `${before + 1}.${place + 1}`;
      const [date, edition] = [file.date ?? origin.date, file.edition ?? origin.edition ?? game.edition];
      return { ...file, chapter: name, number, date, edition, origin, marks: marksOf(file), citedBy: [] };
    });
    return {
      ...chapter,
      number: before + 1,
      rulings,
      part: game.parts.find(({ chapters }) => chapters.includes(name))?.id,
    };
  });
  const terms = own(files.terms).sort((a, b) => a.term.localeCompare(b.term, 'en'));
  return {
    ...game,
    ...forSearch(files, game.id),
    asked: files.asked.get(game.id)?.asked ?? {},
    chapters,
    rulings: chapters.flatMap(({ rulings }) => rulings),
    terms,
    aids: own(files.aids),
  };
}
