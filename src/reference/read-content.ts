import type { z } from 'astro/zod';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse as parsePath } from 'node:path';
import type { ContentFiles, Fault } from './model.ts';
import { parseFile } from './parse-file.ts';
import {
  aidSchema,
  askedSchema,
  chapterSchema,
  gameSchema,
  glossarySchema,
  ID_MEND,
  ID_PATTERN,
  rulingSchemaWith,
  vocabularySchema,
} from './schema.ts';

/** Reads every file under the content folder. A file that does not fit its schema is a fault, and is left out. */
export function readContent(root: string): { files: ContentFiles; faults: Fault[] } {
  const faults: Fault[] = [];
  const files: ContentFiles = {
    root,
    games: [],
    chapters: [],
    rulings: [],
    terms: [],
    aids: [],
    vocabularies: new Map(),
    asked: new Map(),
  };

  function read<T>(file: string, schema: z.ZodType<T>): (T & { file: string; body: string })[] {
    const path = join(root, file);
    const parsed = existsSync(path)
      ? parseFile(file, readFileSync(path), schema)
      : { errors: [{ message: 'This file is missing. Copy one from another game and edit it.' }] };
    if ('data' in parsed) return [{ ...parsed.data, file, body: parsed.body }];
    faults.push(...parsed.errors.map((error) => ({ ...error, file })));
    return [];
  }

  function readFolder<T>(
    game: string,
    folder: string,
    extension: string,
    schema: z.ZodType<T>,
  ): (T & { id: string; game: string; file: string; body: string })[] {
    return namesIn(join(root, game, folder)).flatMap((name) => {
      const file = `${game}/${folder}/${name}`;
      const { name: id, ext } = parsePath(name);
      if (ext !== extension) faults.push({ file, message: `Files in ${folder}/ end in ${extension}. Rename it.` });
      else if (!ID_PATTERN.test(id)) faults.push({ file, message: `"${id}" is a malformed id. ${ID_MEND}` });
      else return read(file, schema).map((entry) => ({ ...entry, id, game }));
      return [];
    });
  }

  const readIfThere: typeof read = (file, schema) => (existsSync(join(root, file)) ? read(file, schema) : []);

  for (const vocabulary of readIfThere('search.yaml', vocabularySchema)) files.vocabularies.set('', vocabulary);
  for (const game of namesIn(root).filter((name) => !parsePath(name).ext)) {
    if (!ID_PATTERN.test(game)) faults.push({ file: game, message: `"${game}" is a malformed id. ${ID_MEND}` });
    // It says which fields a ruling may have, so it is mended first.
    const [about] = read(`${game}/game.yaml`, gameSchema);
    if (!about) continue;
    files.games.push({ ...about, id: game });
    files.chapters.push(...readFolder(game, 'chapters', '.mdx', chapterSchema));
    files.rulings.push(...readFolder(game, 'rulings', '.mdx', rulingSchemaWith(about.rulingFields)));
    files.aids.push(...readFolder(game, 'aids', '.yaml', aidSchema));
    for (const vocabulary of readIfThere(`${game}/search.yaml`, vocabularySchema))
      files.vocabularies.set(game, vocabulary);
    for (const asked of readIfThere(`${game}/asked.yaml`, askedSchema)) files.asked.set(game, asked);
    for (const { terms, file } of readIfThere(`${game}/glossary.yaml`, glossarySchema)) {
      files.terms.push(...terms.map((term) => ({ ...term, game, file })));
    }
  }
  return { files, faults };
}

function namesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();
}
