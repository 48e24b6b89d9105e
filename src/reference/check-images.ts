import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { imagesIn } from './mentions.ts';
import type { ContentFiles, Fault } from './model.ts';

const IN_FOLDER = /^\.\.\/images\/[\w-]+\.(png|jpe?g|webp|gif|svg)$/i;

/** An image is a file of its game's, in a chapter, with words for a reader who cannot see it. */
export function* checkImages({ root, chapters, rulings }: ContentFiles): Iterable<Fault> {
  for (const { file } of rulings.filter(({ body }) => imagesIn(body).length > 0))
    yield { file, message: "A ruling's page must stay light. Put the image in its chapter." };
  for (const { file, game, body } of chapters) {
    for (const { words, address } of imagesIn(body)) {
      if (!words.trim()) yield { file, message: `Say what the image shows, as in ![The table, set up](${address}).` };
      if (!IN_FOLDER.test(address)) {
        const mend = `Put a PNG, JPEG, WebP, GIF or SVG in ${game}/images/, with no space in its name, and write ../images/<name>.`;
        yield { file, message: `"${address}" cannot be shown. ${mend}` };
      } else if (!existsSync(join(root, game, 'chapters', address)))
        yield { file, message: `There is no ${game}${address.slice(2)}. Add that file, or correct its name.` };
    }
  }
}
