// Tokens that mean one thing or another by their company: "AH" is a code or Any Hero, and "Hulk" a character or a Special.
import { codeById } from '../../cards/codes.ts';
import { isForAnyone } from '../../cards/owners.ts';
import { specialsOf } from '../../cards/specials.ts';
import { type Named, named } from '../text/names.ts';
import { GAP, is, isClose, labelsIn, namedIn, strength, type Token } from '../text/tokens.ts';
import type { Label } from '../text/vocabulary.ts';
import { basicKind, type Context, type Entry, has, isOnTeam, isWordy, placeOf } from './entry.ts';

/** Whether a Special may be listed under a name: it is that character's, or one that it borrows. */
export const plays = (player: Named | undefined, { owner }: { owner: string }): boolean =>
  player?.owner === owner ||
  !!player?.characters.some((card) => card.playsSpecialsOf?.some((lent) => lent.owner === owner));

export const owns = (owner?: Token, special?: Token): boolean =>
  !!namedIn(special)?.specials.some((card) => plays(namedIn(owner), card));

/** A type as one small letter, as in "4e". */
export const isSmallType = (token: Token): boolean => is('type')(token) && /^[efim]$/.test(token.gap + token.text);

/** As "X-Men" is in "my X-Men deck". */
const isNameOfDeck = (token: Token, next?: Token): boolean =>
  is('name')(token) && is('label')(next) && next.label === 'deck' && next.gap === ' ';

/** Each gives the tokens that the one at `at` stands for, where that is not what it seemed. */
const SENSES: ((token: Token, at: number, line: Token[], context: Context) => Token[] | false)[] = [
  function code(token, at, line, context) {
    if (!/^[a-z]{2}$/i.test(token.text)) return false;
    const code = token.text.toUpperCase();
    const [isCapitals, isAlone] = [code === token.text, !isClose(token) && !isClose(line[at + 1])];
    const specials = line.flatMap((each) => (each === token ? [] : (namedIn(each)?.specials ?? [])));
    const owner =
      line
        .slice(0, at)
        .map(namedIn)
        .findLast((each) => each?.owner) ?? namedIn(context.owner?.head);
    const isOwners = specialsOf(owner?.owner ?? '').some((card) => card.code === code);
    const hasOtherUse = is('type', 'label')(token)
      ? !line.slice(0, at).some((each) => namedIn(each)?.owner)
      : is('printing')(token)
        ? owner?.characters.some(token.fits)
        : is('name')(token)
          ? !line.slice(0, at + 1).some((each) => strength(each) === GAP.dash)
          : line.some((each) => namedIn(each)?.location);
    const isCode = specials.some((card) => card.code === code)
      ? isCapitals || isAlone || is('unknown')(token)
      : is('unknown', 'filler')(token)
        ? !!(owner ?? specials[0]) &&
          (isCapitals
            ? isAlone || (is('unknown')(token) && !!codeById(code))
            : isAlone && (isOwners || (is('unknown')(token) && !!codeById(code))))
        : isCapitals && isOwners && !specials[0] && !hasOtherUse && !line[at + 1]?.gap.includes(':');
    return isCode && [{ ...token, kind: 'code' }];
  },
  function article(token, at, line) {
    const [before, after] = [line[at - 1], line[at + 1]];
    const isBesideNumber =
      (is('number')(before) && isClose(token)) ||
      (is('number', 'times')(after) && isClose(after) && (after.gap === '' || token.text !== 'a'));
    const isInWords = (isClose(after) && !is('type', 'and')(after)) || line.some(isWordy);
    return (
      is('type')(token) &&
      /^(?:[a-z]|any)$/i.test(token.text) &&
      !isBesideNumber &&
      isInWords && [{ ...token, kind: 'filler' }]
    );
  },
  function plural(token, at, line, { type, hasSmallTypes, labels }) {
    const isTyped = type || (line.some((each) => is('type')(each) && each.text.length > 2) && !line.some(isSmallType));
    const isUniverse = (basicKind(labelsIn(line)) ?? basicKind(labels) ?? 'power') !== 'power';
    const heads = at === 1 && /^[:=-]/.test(line[2]?.gap.trim() ?? '') && line.slice(2).some(is('type'));
    return (
      token.gap + token.text === 's' &&
      is('number')(line[at - 1]) &&
      (!!isTyped || heads || !(hasSmallTypes || isUniverse)) && [{ ...token, gap: "'" }]
    );
  },
  function nameOfDeck(token, at, line) {
    return isNameOfDeck(token, line[at + 1]) && [{ ...token, kind: 'talk' }];
  },
  function special(token, at, line, context) {
    const named = namedIn(token);
    if (!named?.owner) return false;
    const place = placeOf({ labels: labelsIn(line), above: context.labels });
    const isBelowOwner = owns(context.owner?.head, token) && namedIn(context.owner?.head) !== named;
    const hasCode = named.specials.some(
      ({ code, owner }) =>
        context.cast.has(owner) &&
        [line[at - 1]?.text, line[at + 1]?.text].includes(code) &&
        !line[at + 1]?.gap.includes(':'),
    );
    const isSpecial = place !== 'activators' && (!isOnTeam(place) || isBelowOwner) && context.specialNames.has(named);
    return (
      (isSpecial || hasCode) && [{ ...token, kind: 'name', named: { ...named, owner: undefined, characters: [] } }]
    );
  },
  // Havok: Mutant X is a character, and Mutant X a Special of Havok.
  function ownerAndSpecial(token, _, line, context) {
    const [owner, special] = namedIn(token)?.name.split(': ').map(named) ?? [];
    const place = placeOf({ labels: labelsIn(line), above: context.labels });
    const isListed =
      isOnTeam(place) ||
      place === 'activators' ||
      (!place && !context.owner && token.text.includes(':') && !line.some(is('times')));
    if (!owner || !special?.specials.some((card) => plays(owner, card)) || isListed) return false;
    return [
      { ...token, kind: 'name', named: owner, text: owner.name },
      { ...token, kind: 'name', named: special, text: special.name, gap: ': ', start: token.start + 1 },
    ];
  },
];

/** The tokens, each in the sense that its company gives it. */
export const withSenses = (line: Token[], context: Context): Token[] =>
  line.flatMap(
    (token, at) =>
      SENSES.reduce<Token[] | false>((found, sense) => found || sense(token, at, line, context), false) || token,
  );

/**
 * Of the names that are both a character and a Special, as Cerebro is, those that a list shows to be Specials: it has a
 * team without them, it names their owner, and it has no card that only they could play.
 */
export function namesOfSpecials(tokens: Token[]): Set<Named> {
  const names = [
    ...new Set(tokens.flatMap((token, at) => (isNameOfDeck(token, tokens[at + 1]) ? [] : (namedIn(token) ?? [])))),
  ];
  const plain = names.filter(({ owner, specials }) => owner && !specials.some((card) => card.owner === owner));
  const isOfPlain = (self: Named, { specials }: Named): boolean =>
    specials.some((card) => plain.some((other) => other !== self && plays(other, card)));
  const isNeeded = (self: Named): boolean =>
    names.some(
      (other) => other !== self && other.specials.some((card) => plays(self, card)) && !isOfPlain(self, other),
    );
  const hasTeam = (self: Named): boolean => plain.filter((other) => other !== self).length > 3;
  return new Set(names.filter((name) => name.owner && hasTeam(name) && isOfPlain(name, name) && !isNeeded(name)));
}

/** Which kind of card a name is, among the `heads` of its line. */
export function kindOf(head: Token, heads: Token[], own: Label[], isCounted: boolean, context: Context): Entry['kind'] {
  if (head.kind !== 'name') return head.kind === 'code' ? 'special' : 'unknown';
  const { owner, specials, others, location, mission } = head.named;
  const [labels, place] = [own[0] ? own : context.labels, placeOf({ labels: own, above: context.labels })];
  if (others[0] && (!(owner ?? mission) || (has(labels, 'others') && !has(labels, 'mission')))) return 'other';
  if (mission && !(location && has(labels, 'homeBase', 'site', 'location') && !has(labels, 'mission')))
    return 'mission';
  if (location) {
    // Savage Land is also an Any Hero card.
    const isPlace = has(own, 'homeBase', 'site', 'location')
      ? !has(own, 'specials')
      : !has(own, 'anyHeroes', 'specials') && has(labels, 'homeBase', 'site', 'location') && !context.hasCards;
    return specials[0] && !isPlace ? 'special' : 'location';
  }
  if (!owner || !specials[0]) return owner ? 'character' : 'special';

  // The name is both a character and somebody's Special.
  const characters = heads.filter((each) => namedIn(each)?.owner);
  const isListed = isOnTeam(place) || place === 'activators';
  // Ant-Man is Henry Pym, and one of his Specials.
  if (owns(head, head) && specials[0].owner === owner)
    return (place ?? context.owner ?? heads.find((each) => each !== head && owns(each, head))) && !isListed
      ? 'special'
      : 'character';
  const [before, after] = [heads.slice(0, heads.indexOf(head)), heads[heads.indexOf(head) + 1]];
  const leader = before.findLast((each) => owns(each, head));
  const isAfterOwner = leader && (leader !== before.at(-1) || strength(head) !== GAP.list || heads.length === 2);
  const isBeforeOwner = owns(after, head) && strength(after) !== GAP.list;
  if ((isAfterOwner || isBeforeOwner) && !(isListed && characters.length > 2)) return 'special';
  const below = context.next.filter(is('name'));

  // New Warriors play Scarlet Spider's Specials, and New Warrior is one of them.
  const isShared = (special: Token): boolean => [head, special].every((each) => owns(context.owner?.head, each));
  const headsOwn =
    heads.some((each) => each !== head && owns(head, each) && !(isCounted && isShared(each))) ||
    (owns(head, below[0]) && below.every((each) => !each.named.owner));
  const isAmongSpecials = specials.some((card) =>
    place === 'site'
      ? context.rosters.has(card.owner) && !context.rosters.has(owner)
      : place && (context.cast.has(card.owner) || isForAnyone(card)),
  );
  const isOwned = owns(context.owner?.head, head) || isAmongSpecials;
  const mayBeMember =
    isListed && !(isOnTeam(place) && owns(context.owner?.head, head) && (context.owner?.isOwner || isCounted));
  return isOwned && !mayBeMember && !headsOwn && characters.every((each) => namedIn(each)?.specials[0])
    ? 'special'
    : 'character';
}
