// Which locations can hold all the Specials that a player wants, for this team.
import { InputError } from '../../input-error.ts';
import { requireChoice, requireList, requireObject, requireText } from '../../require.ts';
import { counted } from '../../text/phrases.ts';
import { step, type Step, type Working } from '../../working.ts';
import { fillActivators } from '../battlesite/fill-activators.ts';
import { bestPairing } from '../battlesite/matching.ts';
import { siteObjection } from '../battlesite/roster.ts';
import { canPlay, listedSpecial } from '../battlesite/specials.ts';
import { allLocations } from '../card-table.ts';
import { codeById } from '../cards/codes.ts';
import { specialById } from '../cards/specials.ts';
import type { ListedSpecial } from '../cards/types.ts';
import { specialsForSite } from '../cards/who-plays.ts';
import { byStrength, isLimited, isOfKind, SPECIAL_KINDS, type SpecialKind } from '../effects/kinds.ts';
import { MAX_WANTS, PLACES } from '../limits.ts';
import type { Battlesite, Format, Location, LocationId, SpecialId } from '../types.ts';
import { checkInFormat } from './check-deck.ts';
import { resolveDeck, type ResolvedDeck, siteOf } from './resolve-deck.ts';
import type { WholeDeck } from './types.ts';

/** One Special: any of a kind, or any with a printed code. */
export type Want = { kind: SpecialKind } | { code: string };

export interface FoundSite {
  site: LocationId;
  /** For each want, a Special of its own, or null where the site has none left for it. */
  picks: (SpecialId | null)[];
  holdsAll: boolean;
  /** The deck's fields with those cards and their Activators. Its present site keeps its cards, if they allow that. */
  set: Required<Pick<WholeDeck, 'site' | 'specials' | 'activators'>>;
  /** How many of the Specials under the deck's site that would take out. */
  replaces: number;
}

export interface FoundSites extends Working {
  /** Every location that the team allows, those that meet the most wants first, and then those with fewer limited picks. */
  sites: FoundSite[];
}

type Test = (special: ListedSpecial) => boolean;
type Picks = (ListedSpecial | undefined)[];

function testOf(given: Want, index: number): Test {
  const [want, path] = [requireObject(given, `wants[${index}]`, 'A want'), `wants[${index}]`];
  if ('kind' in want) {
    const kind = requireChoice(want.kind, `${path}.kind`, 'The kind', Object.keys(SPECIAL_KINDS) as SpecialKind[]);
    return (special) => isOfKind(special, kind);
  }
  const code = requireText(want.code, `${path}.code`, 'The code').toUpperCase();
  if (!codeById(code)) throw new InputError(`${path}.code`, `No listed Special has the code "${code.slice(0, 40)}".`);
  return (special) => special.code === code;
}

const bySite = new Map<string, ListedSpecial[]>();

/** Those that a site's Activators can play: the surest of their facts first, and then the strongest. */
function specialsAt(site: LocationId, format: Format): ListedSpecial[] {
  const isUnsure = ({ doubt, guideCode }: ListedSpecial): number => Number(Boolean(doubt ?? guideCode));
  const specials =
    bySite.get(format + site) ??
    specialsForSite({ format, site }).sort((a, b) => isUnsure(a) - isUnsure(b) || byStrength(a, b));
  bySite.set(format + site, specials);
  return specials;
}

const met = (picks: Picks): number => picks.filter(Boolean).length;

/** As many wants as can be met at once with no code twice. It pairs wants with codes, each want taking its first choice. */
function pairWithCodes(tests: Test[], cards: ListedSpecial[]): Picks {
  const codes = [...new Set(cards.map(({ code }) => code))];
  const fitting = tests.map((test) => cards.filter(test));
  const wantOf = bestPairing(fitting.map((own) => own.map(({ code }) => codes.indexOf(code))));
  return fitting.map((own, want) => own.find(({ code }) => wantOf.get(codes.indexOf(code)) === want));
}

/** The same with one One Per Deck card at most: the first that lets more wants be met than none does. */
function bestPicks(tests: Test[], cards: ListedSpecial[]): Picks {
  const marked = cards.filter((card) => card.onePerDeck && tests.some((test) => test(card)));
  const tries = [undefined, ...marked].map((one) =>
    pairWithCodes(
      tests,
      cards.filter((card) => !card.onePerDeck || card === one),
    ),
  );
  return tries.reduce((best, each) => (met(each) > met(best) ? each : best));
}

function fill(deck: ResolvedDeck, site: Location, tests: Test[], kept: ResolvedDeck['specials']): FoundSite {
  const isFree = (card: ListedSpecial): boolean =>
    !kept.some(({ code, onePerDeck }) => code === card.code || (onePerDeck && card.onePerDeck)) &&
    !deck.team.some((member) => canPlay(member, listedSpecial(card, deck.format)));
  const present = kept.flatMap(({ card }) => card ?? []);
  const offered = specialsAt(site.id, deck.format).filter((card) => tests.some((test) => test(card)) && isFree(card));
  const picks = bestPicks(tests, [...present, ...offered]);
  const added = picks.flatMap((card) => (card && !present.includes(card) ? card.id : []));
  const specials = [...kept.map(({ entry }) => entry), ...added];
  const { activators } = fillActivators({ ...(siteOf({ ...deck, site }) as Battlesite), specials });
  return {
    site: site.id,
    picks: picks.map((card) => card?.id ?? null),
    holdsAll: met(picks) === tests.length,
    set: { site: site.id, specials, activators: activators ?? [] },
    replaces: deck.specials.length - kept.length,
  };
}

/** What stops this deck from having any Battlesite, or may yet rule one out. */
function obstacles({ homeBase, anyCharacterSpecials, team }: ResolvedDeck): Step[] {
  const missing = PLACES.frontLine + PLACES.reserve - team.length;
  return [
    homeBase?.forbids === 'Battlesite' &&
      step(`With ${homeBase.name} as the home base, the deck may have no Battlesite.`, 'op-sanctum-no-battlesite'),
    anyCharacterSpecials &&
      step("The deck's Any-Character Specials must go, if it is to have a Battlesite.", 'op-any-character-battlesite'),
    missing > 0 &&
      step(
        `The team lacks ${counted(missing, 'character')}, who could rule out a site or its Specials.`,
        'op-battlesite-team-specials',
      ),
  ].flatMap((each) => each || []);
}

/** The rules that the site's own cards can break, apart from those about their Activators, which are filled in afresh. */
const ON_SPECIALS = ['op-battlesite-codes', 'op-battlesite-opd', 'op-battlesite-team-specials'];

export function findBattlesites(input: WholeDeck, wants: Want[]): FoundSites {
  const deck = resolveDeck(input);
  const tests = requireList(wants, 'wants', 'The wanted Specials', MAX_WANTS).map(testOf);
  const sites = allLocations()
    .filter((site) => !siteObjection(site, deck.team))
    .map((site) => {
      const fresh = fill(deck, site, tests, []);
      if (site !== deck.site || checkInFormat(input).problems.some(({ ruling }) => ON_SPECIALS.includes(ruling)))
        return fresh;
      const added = fill(deck, site, tests, deck.specials);
      const isAsGood = added.picks.filter(Boolean).length === fresh.picks.filter(Boolean).length;
      return isAsGood && added.set.activators.length >= added.set.specials.length ? added : fresh;
    });
  const rank = ({ picks, replaces }: FoundSite): number => 2 * picks.filter(Boolean).length + Number(replaces === 0);
  const limits = ({ picks }: FoundSite): number =>
    picks.flatMap((id) => specialById(id ?? '') ?? []).filter(isLimited).length;
  return {
    sites: sites.sort((a, b) => rank(b) - rank(a) || limits(a) - limits(b)),
    warnings: obstacles(deck),
    steps: [
      step('Each site lists none of the team.', 'op-battlesite-team-overlap'),
      step('No code is there twice.', 'op-battlesite-codes'),
      step('At most one Special is One Per Deck.', 'op-battlesite-opd'),
      step('Nobody on the team can play any of them.', 'op-battlesite-team-specials'),
      step('Each has an Activator that can play it.', 'op-activator-usable-special'),
    ],
  };
}
