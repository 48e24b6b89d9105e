// Follows a list's headings, and hands each entry under them on.
import { charactersNamed, locationNamed, resemblesCharacter } from '../find-card/find-card.ts';
import { readEntry } from './entry.ts';
import { readHeading, saysNone, type Section } from './headings.ts';
import { entriesOf, LONGEST_LINE, restored, tidy, type Line, type PastedLine } from './lines.ts';
import { placeEntry } from './place-entry.ts';
import { changeOwner, type Reader } from './reader.ts';
import { readSpecial } from './special.ts';

/** No deck has a tenth as many entries. Stopping here keeps 100 kB of anything else from stalling a phone. */
const MAX_ENTRIES = 2000;
const STRUCK_OUT = /~~[^~]*\w[^~]*~~|\[(?:s|-|strike)\]/i;
const FOOTNOTE = /^\(?[*†]+ ?(?:=|denotes|means|marks)/i;
/** Words that the checks turn on. Among cards that no check needs, they are likely a heading that was not known. */
const MATTERS = /activator|any[ -]?(?:hero|character)|battle[ -]?site|home[ -]?base/i;

/** Why a line is not read at all, if it is not. */
function whyUnread({ entries }: Reader, { original }: PastedLine): string | undefined {
  if (entries > MAX_ENTRIES) return `Not read: the list has more than ${MAX_ENTRIES} entries above this.`;
  if (original.length > LONGEST_LINE) return 'The line is too long to read.';
  if (STRUCK_OUT.test(original)) return 'This is struck out, in whole or in part.';
  if (FOOTNOTE.test(original)) return 'A footnote is not read. Mark the card itself, as in “Velocity (reserve)”.';
  return undefined;
}

/** Reads one line into the draft. The first line of a list may be its title. */
export function readLine(reader: Reader, pasted: PastedLine): void {
  const reason = whyUnread(reader, pasted);
  if (reason) return reader.doubts.leaveOut(pasted, reason);
  const line = tidy(pasted);
  // A line may hold nothing but markup.
  if (line.text === '') return;
  const first = !reader.begun;
  reader.begun = true;
  const heading = readHeading(line.text);
  if (!heading) return readValue(reader, first && isTitle(line) ? 'title' : reader.section, line.text, line);
  const { section, rest } = heading;
  const alone = rest === '' || (/^\d+$/.test(rest) && !/^(?:total|title|deck|name)/i.test(line.text));
  // "Format: official" and "Mission: Annihilation Affair" are whole in themselves, and leave the heading above in force.
  if (alone || !['title', 'format', 'other', 'any-character'].includes(section)) {
    changeOwner(reader);
    reader.section = section;
    reader.wantsLocation = section === 'site';
    reader.pastSite ||= section === 'site';
  }
  if (!alone) readValue(reader, section, rest, line);
  if (!alone && section === 'reserve') reader.section = undefined;
}

function isTitle(line: Line): boolean {
  const { name, role, facts, grid, text } = readEntry(line.text, line);
  if (role || facts || grid || locationNamed(name) || entriesIn(line.text, line).length > 1) return false;
  const special = readSpecial(text, line);
  return !resemblesCharacter(name) && !(special.owner !== undefined && special.code !== undefined);
}

/** A line's entries. A comma parts two cards, but not a name from its set, nor a Special from its code. */
function entriesIn(text: string, line: Line): string[] {
  const parts = entriesOf(text);
  const namesCard = (part: string): boolean => charactersNamed(readEntry(part, line).name).length > 0;
  if (parts.length < 2 || namesCard(text) || locationNamed(readEntry(text, line).name)) return [text];
  if (parts.filter((part) => part.endsWith(')')).length > 1) return parts;
  const isSpecial = readSpecial(text, line).code !== undefined && !namesCard(parts.at(-1) ?? '');
  return !isSpecial && parts.some(namesCard) ? parts : [text];
}

function readValue(reader: Reader, section: Section | undefined, text: string, line: Line): void {
  if (section === 'title' || section === 'format') readTitleOrFormat(reader, section, text, line);
  else if (saysNone(text)) {
    if (section !== 'other') reader.section = undefined;
    reader.wantsLocation = false;
  } else if (section === 'other' && !(text.includes(' ') && readEntry(text, line).role)) skipOther(reader, text, line);
  else if (section === 'any-character') readAnyCharacter(reader, text, line);
  else readEntries(reader, text, line);
}

function readTitleOrFormat(reader: Reader, section: 'title' | 'format', text: string, line: Line): void {
  const { draft, doubts } = reader;
  if (reader.section === section) reader.section = undefined;
  const [newEngland, official] = [/new[ -]?england|^ne\b/i.test(text), /official/i.test(text)];
  if (draft[section] !== undefined) doubts.leaveOut(line, `The list already has a ${section}.`, 'not-checked');
  else if (section === 'title') draft.title = restored(text, line);
  else if (newEngland !== official) draft.format = official ? 'official' : 'new-england';
  else doubts.leaveOut(line, 'The format must be New England or official.');
}

function skipOther({ doubts }: Reader, text: string, line: Line): void {
  if (MATTERS.test(text)) doubts.leaveOut(line, 'If this is a heading, write it plainly, as in “Activators:”.');
  else doubts.leaveOut(line, 'No check needs this part of a deck.', 'not-checked');
}

function readAnyCharacter({ draft, doubts }: Reader, text: string, line: Line): void {
  draft.anyCharacterSpecials = true;
  if (/^yes$/i.test(text)) return;
  doubts.leaveOut(line, 'Read as an Any-Character Special. The check needs no more than that.', 'not-checked');
}

function readEntries(reader: Reader, whole: string, line: Line): void {
  const entries = entriesIn(whole, line);
  const above = reader.owner;
  reader.entries += entriesOf(whole).length;
  for (const text of entries) {
    // A report on one entry of several quotes that entry alone.
    const entry = readEntry(text, entries.length > 1 ? { ...line, original: restored(text, line) } : line);
    const anyCharacter = readHeading(entry.text)?.section === 'any-character';
    if (anyCharacter) readAnyCharacter(reader, text, entry.line);
    else placeEntry(reader, entry);
    // In "Morlocks: Erg (AN), Sunder (AA)" the owner holds for the whole line.
    const last = reader.draft.specials.at(-1);
    if (entries.length > 1 && last?.line === entry.line) reader.owner = { name: last.special.owner };
  }
  if (entries.length > 1 && !above) changeOwner(reader);
}
