// What else to read again when a verdict has changed.
import type { Reference } from './model.ts';
import { aidsCiting } from './outline.ts';

/** What counts of a ruling as it stood before. */
export interface Earlier {
  verdict?: string;
  revisions?: unknown[];
}

/** A paragraph of Markdown for each ruling whose verdict differs from its earlier one. `earlier` is by file. */
export function changedVerdicts({ games, rulings }: Reference, earlier: Map<string, Earlier>): string[] {
  return games.flatMap((game) =>
    game.rulings.flatMap(({ id, file, verdict, citedBy, revisions }) => {
      const before = earlier.get(file);
      if (!before?.verdict || before.verdict.trim() === verdict) return [];
      const citing = [...citedBy.flatMap((id) => rulings.get(id) ?? []), ...aidsCiting(game, id)];
      const lines = [
        `The verdict of ${id} has changed. It was: ${before.verdict.trim()}`,
        citing.length > 0 ? 'These cite it, so read them again:' : 'No ruling or aid cites it.',
        citing.map((each) => `- ${each.title} (content/${each.file})`).join('\n'),
        revisions.length > (before.revisions?.length ?? 0)
          ? ''
          : 'If its meaning has changed, add an entry under "revisions", so that old quotes can be checked.',
      ];
      return lines.filter(Boolean).join('\n\n');
    }),
  );
}
