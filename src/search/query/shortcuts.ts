// Picks the calculators, aids, cards and glossary terms that a query names.
import type { Catalogue, ShortcutKind } from '../catalogue.ts';
import { keyOf, termsOf } from '../text/stem.ts';
import { wordsOf } from '../text/words.ts';
import { isSure, type Sense } from './senses.ts';

export interface ShortcutName {
  kind: ShortcutKind;
  game: string;
  name: string;
}

type Named = ShortcutName & { key: string; terms: string[] };

const MOST = 4;

export function shortcutNames({ shortcuts }: Catalogue): Named[] {
  return Object.entries(shortcuts).flatMap(([kind, byGame]) =>
    Object.entries(byGame).flatMap(([game, names]) =>
      names.map((name) => {
        const words = wordsOf(name);
        return { kind: kind as ShortcutKind, game, name, key: keyOf(words), terms: termsOf(words) };
      }),
    ),
  );
}

/** The game of a card that the query names in full, unless another game's rulings use that word too. */
export function gameOfCard(
  names: Named[],
  senses: Sense[],
  isOthersWord: (sense: Sense, game: string) => boolean,
): string | undefined {
  const typed = senses.filter(({ likeness }) => likeness === 1);
  const isNamed = ({ kind, key, game }: Named): boolean =>
    kind === 'Card' && typed.some((sense) => sense.key === key && !isOthersWord(sense, game));
  return names.find(isNamed)?.game;
}

/** Those whose names the query holds, or which hold the query. A glossary term must be most of what was asked. */
export function pickShortcuts(names: Named[], senses: Sense[]): ShortcutName[] {
  const sure = senses.filter(isSure);
  const asked = new Set(senses.flatMap(({ places }) => places)).size;
  const scored = names.flatMap((named) => {
    const { kind, game, key, terms } = named;
    const isPart = ({ spelt }: Sense): boolean => kind !== 'Term' && spelt.every((term) => terms.includes(term));
    const own = sure.filter((sense) => (sense.game || game) === game && (sense.key === key || isPart(sense)));
    if (own.length === 0) return [];
    const said = terms.filter((term) => own.some((sense) => sense.key === key || sense.spelt.includes(term)));
    const ofName = said.length / terms.length;
    const ofQuery = new Set(own.flatMap(({ places }) => places)).size / asked;
    const fits = ofName === 1 ? ofQuery > (kind === 'Term' ? 0.5 : 0.3) : ofQuery === 1;
    return fits ? [{ named, ofQuery, score: ofName + ofQuery }] : [];
  });
  // Where something answers the whole query, what answers only a word of it is beside the point.
  const whole = scored.filter(({ ofQuery }) => ofQuery === 1);
  const best = (whole.length > 0 ? whole : scored).sort((a, b) => b.score - a.score);
  return best.slice(0, MOST).map(({ named }) => named);
}
