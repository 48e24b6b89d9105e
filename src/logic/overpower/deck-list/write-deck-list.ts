import { InputError } from '../../input-error.ts';
import { requireFlag, requireList, requireObject, requireText } from '../../require.ts';
import { MAX_ACTIVATORS, MAX_SPECIALS } from '../limits.ts';
import { requireFormat, requireLocation } from '../require-choices.ts';
import { resolveCharacter } from '../resolve-character.ts';
import type { Character, LocationId, Special } from '../types.ts';
import { nameWithSet } from './cards.ts';
import { writeFacts, type Facts } from './facts.ts';
import { LONGEST_LINE, quotation, written } from './lines.ts';
import { mainNameIn } from './owners.ts';
import type { Deck } from './types.ts';

/** Leaves room on the line for a heading or a count. */
function requireShort(text: string, field: string): string {
  if (text.length <= LONGEST_LINE - 20) return text;
  throw new InputError(field, 'This name is too long for a deck list.');
}

function writeCharacter(character: Character, field: string): string {
  const { listed } = resolveCharacter(character, field);
  const facts: Facts = typeof character === 'string' ? {} : character;
  if (listed) {
    const corrections = writeFacts(facts);
    return requireShort(nameWithSet(listed) + (corrections && ` (corrected: ${corrections})`), field);
  }
  // A custom card's name goes in quotes, so that it cannot be taken for a heading or a count.
  const { name, ...rest } = facts;
  return requireShort(
    name ? `${quotation(name)} (custom: ${writeFacts(rest)})` : `(custom: ${writeFacts(facts)})`,
    field,
  );
}

function writeSpecial(given: Special, field: string): string {
  const special = requireObject(given, field, 'A Special');
  const owner = requireText(special.owner, `${field}.owner`, 'The owner');
  const name = requireText(special.name ?? '', `${field}.name`, 'The name');
  const code = requireText(special.code ?? '', `${field}.code`, 'The code');
  const marks = [/^[A-Z]{2}$/.test(code) ? code : code ? `code ${quotation(code)}` : 'no code'];
  if (requireFlag(special.onePerDeck, `${field}.onePerDeck`, 'One Per Deck')) marks.push('OPD');
  const whose = mainNameIn(owner) === owner ? owner : quotation(owner);
  return requireShort(`${whose} - ${name && `${written(name)} `}(${marks.join(', ')})`, field);
}

function writeLocation(id: LocationId, field: string): string {
  return requireLocation(id, field, "A location's id").name;
}

/** Each run of equal lines as one line with its count. */
function withCounts(lines: string[]): string[] {
  const starts = lines.flatMap((line, index) => (line === lines[index - 1] ? [] : index));
  return starts.map((start, run) => `${(starts[run + 1] ?? lines.length) - start}x ${lines[start]}`);
}

/** A deck as plain text, which `parseDeckList` reads back as the same deck with nothing to ask. */
export function writeDeckList(given: Deck): string {
  const deck = requireObject(given, 'deck', 'The deck');
  const format = requireFormat(deck.format);
  const title = requireText(deck.title ?? '', 'title', 'The title');
  const each = <T>(
    list: T[],
    field: string,
    label: string,
    most: number,
    write: (one: T, at: string) => string,
  ): string[] => requireList(list ?? [], field, label, most).map((one, index) => write(one, `${field}[${index}]`));
  const under = (heading: string, lines: string[]): string[] => (lines.length > 0 ? [heading, ...lines] : []);

  const blocks = [
    [
      title && `Title: ${requireShort(written(title), 'title')}`,
      `Format: ${format === 'official' ? 'Official' : 'New England'}`,
    ],
    [
      ...under('Front line:', each(deck.frontLine, 'frontLine', 'The front line', 3, writeCharacter)),
      deck.reserve != null && `Reserve: ${writeCharacter(deck.reserve, 'reserve')}`,
      deck.homeBase != null && `Home Base: ${writeLocation(deck.homeBase, 'homeBase')}`,
      requireFlag(deck.anyCharacterSpecials, 'anyCharacterSpecials', 'Any-Character Specials') &&
        'Any-Character Specials: yes',
    ],
    [
      deck.site != null && `Battlesite: ${writeLocation(deck.site, 'site')}`,
      ...under('Battlesite Specials:', each(deck.specials, 'specials', 'Specials', MAX_SPECIALS, writeSpecial)),
    ],
    under('Activators:', withCounts(each(deck.activators, 'activators', 'Activators', MAX_ACTIVATORS, writeCharacter))),
  ];
  const filled = blocks.map((lines) => lines.filter(Boolean).join('\n')).filter(Boolean);
  return `${filled.join('\n\n')}\n`;
}
