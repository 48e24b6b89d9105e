// Decides what one entry is (a team member, an Activator, a Special or a location) and adds it to the draft.
import { charactersNamed, locationNamed, misspellsClone } from '../find-card/find-card.ts';
import { spellingKey } from '../find-card/spelling.ts';
import { characterOf, locationOf, questionKey } from './cards.ts';
import type { Entry } from './entry.ts';
import type { Section } from './headings.ts';
import { restored } from './lines.ts';
import { mainNameIn } from './owners.ts';
import { placeSpecial } from './place-special.ts';
import { changeOwner, siteList, type Reader } from './reader.ts';
import { readSpecial, type SpecialEntry } from './special.ts';

const amongSpecials = (section?: Section): boolean => section === 'specials' || section === 'site-specials';
const hasMarks = (special: SpecialEntry): boolean => special.code !== undefined || special.onePerDeck;

function placeLocation(reader: Reader, entry: Entry, role: 'home-base' | 'site'): void {
  const [field, label] = role === 'site' ? (['site', 'Battlesite'] as const) : (['homeBase', 'Home Base'] as const);
  const [id, earlier] = [locationOf(entry, reader.doubts), reader.draft[field]];
  if (id && earlier && id !== earlier) reader.doubts.leaveOut(entry.line, `The list already has a ${label}.`);
  else if (id) reader.draft[field] = id;
  reader.wantsLocation = false;
  reader.pastSite ||= role === 'site';
  reader.section = role === 'site' ? 'site' : undefined;
}

function askLocationRole(reader: Reader, entry: Entry, name: string): void {
  const answer = reader.doubts.ask(entry.line, `role:${spellingKey(name)}`, `What is ${name} in this deck?`, [
    { id: 'home-base', label: 'The Home Base' },
    { id: 'site', label: 'The Battlesite' },
  ]);
  if (answer === 'home-base' || answer === 'site') placeLocation(reader, entry, answer);
}

/** A bare number that is the next place on the team numbers the list, and counts nothing. */
function countOf({ count = 1, bareCount }: Entry, { draft }: Reader): number {
  return bareCount && count === draft.seats.length + 1 ? 1 : count;
}

function isActivator(reader: Reader, entry: Entry, section: Section | undefined): boolean {
  if (section === undefined) return countOf(entry, reader) > 1;
  if (section !== 'site') return section === 'activators' || amongSpecials(section);
  // Some lists name their locations first, and the team straight after.
  const { seats, specials, activators } = reader.draft;
  const listed = charactersNamed(entry.name).some((card) => siteList(reader).includes(card.mainName));
  return listed || entry.count !== undefined || seats.length + specials.length + activators.length > 0;
}

function placeCharacter(reader: Reader, entry: Entry, section: Section | undefined): void {
  const { draft, doubts } = reader;
  if (isActivator(reader, entry, section)) {
    const character = characterOf(entry, 'activator', doubts);
    if (character) draft.activators.push({ character, count: entry.count ?? 1 });
    return;
  }
  const character = characterOf(entry, 'team', doubts);
  const key = questionKey('team', entry);
  // A stray line under no heading must not take a place on the team.
  if (!character && !doubts.questions.has(key) && !doubts.hasNearest(key) && !section) return;
  if (section === 'site') reader.section = undefined;
  const role = section === 'front-line' || section === 'reserve' ? section : undefined;
  // Five copies are enough to overfill any team.
  for (let left = Math.min(countOf(entry, reader), 5); left > 0; left--) {
    draft.seats.push({ line: entry.line, character, role });
  }
}

/** The owner that a line names for the Specials below it, as "Morlocks:" does. */
function ownerHeading({ section }: Reader, { line, text, count }: Entry): string | undefined {
  const mayHead = amongSpecials(section) || (section === 'site' && /:\W*$/.test(line.original.slice(-9)));
  return mayHead && count === undefined ? mainNameIn(restored(text, line)) : undefined;
}

/** Whether an entry that names no card is a Special. Away from the Battlesite it must have an owner and a code. */
function isSpecial({ section, owner }: Reader, entry: Entry, special: SpecialEntry): boolean {
  const hasName = special.ownerApart && special.name !== '';
  if (section !== 'site' && !amongSpecials(section)) return hasMarks(special) && (hasName || !!special.unknownOwner);
  if (hasMarks(special)) return true;
  // "Storm: Neutralised" is a misspelt Activator, and not one of Storm's Specials.
  if (special.owner && misspellsClone(entry.name, special.owner)) return false;
  return hasName || amongSpecials(section) || owner !== undefined;
}

/** Adds an entry to the draft, or records why it cannot go in. */
export function placeEntry(reader: Reader, entry: Entry): void {
  const { line, name, text, facts } = entry;
  const section = entry.role ?? reader.section;
  if (entry.count === 0) return reader.doubts.leaveOut(line, 'The count is 0.', 'not-checked');
  if (section === 'home-base') return placeLocation(reader, entry, 'home-base');
  if (entry.role === 'site') return placeLocation(reader, entry, 'site');
  if (entry.role || facts || section === 'front-line' || section === 'reserve') {
    return placeCharacter(reader, entry, section);
  }

  const owner = ownerHeading(reader, entry);
  if (owner) return changeOwner(reader, { name: owner, unusedLine: line });
  const special = readSpecial(text, line);
  if (amongSpecials(section) && text.includes(' - ')) return placeSpecial(reader, entry, special);

  const location = locationNamed(name);
  const isCharacter = charactersNamed(name).length > 0;
  if (reader.wantsLocation && (location || !(isCharacter || hasMarks(special)))) placeLocation(reader, entry, 'site');
  else if (location && !reader.owner) askLocationRole(reader, entry, location.name);
  else if (!isCharacter && isSpecial(reader, entry, special)) placeSpecial(reader, entry, special);
  else placeCharacter(reader, entry, section);
}
