// The names that may own a Special.
import { allCharacters, allLocations } from '../card-table.ts';
import { LONGEST_NAME } from '../find-card/find-card.ts';
import { begun, indexNames, misspelt, named, type NameIndex } from '../find-card/name-index.ts';
import { plainWords } from '../find-card/spelling.ts';

let owners: NameIndex<{ name: string }> | undefined;

/** Everyone who has Specials. Some have no character card, and only a location names them. */
function ownerIndex(): NameIndex<{ name: string }> {
  if (owners) return owners;
  const names = new Set([
    ...allCharacters().map((card) => card.mainName),
    ...allLocations().flatMap((location) => location.characters),
  ]);
  const entries = [...names].map((name) => ({ name }));
  owners = indexNames(entries, () => []);
  return owners;
}

/** The main name that a text spells, with no set and no subtitle. */
export function mainNameIn(text: string): string | undefined {
  return named(ownerIndex(), plainWords(text), () => true)[0]?.name;
}

/** The main names nearest to a text that is none. */
export function nearestOwners(text: string): string[] {
  const words = plainWords(text.slice(0, LONGEST_NAME));
  return [...new Set([...begun(ownerIndex(), words), ...misspelt(ownerIndex(), words)])].map((owner) => owner.name);
}
