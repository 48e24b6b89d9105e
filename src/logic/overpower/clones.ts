// Who counts as the same character: on a team, on a location's list, and as the owner of a Special.
import { nameKey } from './names.ts';
import type { Format, Location } from './types.ts';

/** New England ruled these three to be variants. Officially each is a clone of the character beside it. */
const OFFICIAL_CLONES = /* @__PURE__ */ new Map([
  ['goldenagewolverine', 'wolverine'],
  ['daemonitevoodoo', 'voodoo'],
  ['futurebacklash', 'backlash'],
]);

/** A key that a character shares with its clones and with nobody else. Empty for a card with no name. */
export function familyOf(mainName: string, format: Format): string {
  const key = nameKey(mainName);
  return format === 'official' ? (OFFICIAL_CLONES.get(key) ?? key) : key;
}

const listedFamilies = /* @__PURE__ */ new WeakMap<Location, string[]>();

/** Whether a location lists this character or a clone of it. A variant does not count. */
export function lists(location: Location, family: string): boolean {
  if (!listedFamilies.has(location)) listedFamilies.set(location, location.characters.map(nameKey));
  return !!listedFamilies.get(location)?.includes(family);
}
