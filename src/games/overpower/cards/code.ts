import {
  allCodes,
  allSpecials,
  answersFor,
  factsOf,
  gistOf,
  type ListedSpecial,
  specialsWithCode,
  type SpecialCode,
} from '@tablejudge/logic/overpower';
import type { Card, CardKind, Description } from '../../../card-pages/card.ts';
import { isErratum, rulingsOn } from '../../../card-pages/rulings.ts';
import type { LinkGroup } from '../../../components/chrome/links.ts';
import { namedIn } from '../../../reference/mentions.ts';
import type { Ruling } from '../../../reference/model.ts';
import { plain } from '../../../reference/record.ts';
import { getGame } from '../../../reference/reference.ts';
import { plainText } from '../../../search/build/plain-text.ts';
import type { CodeSyntax } from '../../../search/files.ts';
import { metaRules, type MetaRule } from '../meta-rules/numbers.ts';
import { codePath, CODES_PATH } from './addresses.ts';
import { notesOn } from './code-notes.ts';
import { dataFile, KIND, MARKS, ON_A_CODE, PAGE, present } from './common.ts';
import { NOT_A_RULING } from './wording.ts';

export const CODE_LIST = {
  path: CODES_PATH,
  title: 'Special codes',
  summary: 'What each two-letter code does, with its errata and Meta Rules.',
};

export const CODE_SYNTAX: CodeSyntax = {
  // Stems would not do: "age" and "ace" would make words of AG and AC.
  alsoWords: 'ah ax eh em ex go ha hi hm ho id no oh up ya yo'.split(' '),
  // "Do special" and no more, "what is do", "code do" and "the do special".
  shownBy: [
    /^((code|specials?|cards?|#) ?)*$/,
    /^what (is|does) #( mean| do)?$/,
    /^coded? #|\bcoded? #$/,
    /\b(an?|the|my|his|her|their|your|any|two|2) # (code[ds]?|specials?|cards?)\b/,
  ].map(({ source }) => source),
};

const kind: CardKind = {
  ...KIND,
  page: { sourceNote: PAGE.sourceNote, list: CODE_LIST, summary: 'What it does, and its cards.' },
  search: { kind: 'Special code', kindWords: `coded list heroes characters corner letters ${ON_A_CODE}` },
  table: 'codes',
  field: { name: 'codes', linksFrom },
};

const USES = { yes: 'Playable in defense.', no: 'Not playable in defense.', depends: '', unknown: '' };
const DURATIONS = {
  battle: 'The rest of the battle',
  'next-battle': 'The next battle',
  'until-ko': 'Until a KO',
  game: 'The rest of the game',
};
const NO_DURATION = 'No duration is stated';

export function durationOf(special: ListedSpecial): string {
  const { lasts } = factsOf(special);
  return lasts ? DURATIONS[lasts] : NO_DURATION;
}

let byEffect: Map<string, ListedSpecial[]> | undefined;

/** The Specials that play as a code, whatever they print. */
export function specialsLike(code: string): ListedSpecial[] {
  byEffect ??= Map.groupBy(allSpecials(), (special) => gistOf(special)?.of ?? special.code);
  return byEffect.get(code) ?? specialsWithCode(code);
}

export const codesOf = (ruling: Ruling): string[] => namedIn(ruling, 'codes');
const metaNumberOf = ({ id }: Ruling): number => Number(/^op-meta-(\d+)$/.exec(id)?.[1] ?? 0);

/** The rulings that name a code, other than the Meta Rules. */
export const rulingsOnCode = (code: SpecialCode): Ruling[] =>
  rulingsOn(codeCard(code)).filter((ruling) => !metaNumberOf(ruling));

/** The Meta Rules that the notes list under a code, and those that name it themselves. */
export function metaRulesOn(code: string): MetaRule[] {
  const listed = notesOn(code).metaRules;
  return metaRules().filter(
    ({ number, ruling }) => listed.includes(number) || (ruling && codesOf(ruling).includes(code)),
  );
}

function linksFrom(ruling: Ruling): LinkGroup {
  const number = metaNumberOf(ruling);
  const codes = allCodes().filter(
    ({ code }) => codesOf(ruling).includes(code) || (number && notesOn(code).metaRules.includes(number)),
  );
  return { label: number ? 'Codes that it is listed under' : 'Codes', links: codes.map(codeCard) };
}

function describe(listed: SpecialCode): Description {
  const { code, gist, uniform, note } = listed;
  const { use, duration, notes, caveat, references, metaRulesPartial } = notesOn(code);
  const { sources } = getGame('overpower');
  const rulings = rulingsOnCode(listed);
  const errata = rulings.filter((ruling) => isErratum(ruling) && !ruling.supersededBy);
  const verdicts = errata.map(({ verdict, origin }) => `Erratum (${origin.standing}): ${verdict}`);
  const cards = specialsLike(code);
  const shared = (say: (special: ListedSpecial) => string): string | undefined =>
    new Set(cards.map(say)).size === 1 ? cards.map(say)[0] : undefined;
  const lasts = shared(durationOf);
  const title = `Special code ${code}`;
  const differ = !uniform && 'Its cards differ in their details.';
  return {
    title,
    text: present(gist, differ, note, ...verdicts, caveat && plain(caveat)).join(' '),
    marks: [NOT_A_RULING],
    search: {
      code,
      gist,
      // A passage stands alone, so a note that something outranks, or that fits only some cards, is left to its page.
      prose: notes.flatMap(({ text, outranked, fits }) => ((outranked ?? fits) ? [] : plainText(text))).join(' '),
      title: `Code ${code}`,
      text: present(
        gist,
        shared((card) => USES[answersFor(card).defense.answer]),
        lasts !== NO_DURATION && lasts && `Lasts: ${lasts.toLowerCase()}.`,
      ).join(' '),
      marks: present(MARKS.summary, caveat && MARKS.doubt, errata.length > 0 && MARKS.erratum),
    },
    suggestion: { title, onlyWith: code.toLowerCase() },
    record: {
      ...listed,
      marks: [NOT_A_RULING],
      use,
      duration,
      metaRulesPartial,
      caveat: caveat && plain(caveat),
      notes: notes.map(({ text, source, outranked, fits }) => ({
        fits,
        text: plain(text),
        standing: sources[source]?.standing,
        source: sources[source]?.title,
        outranked: outranked && plain(outranked),
      })),
      references,
      metaRules: metaRulesOn(code).map(({ number }) => number),
      rulings: rulings.map(({ id }) => id),
      specials: specialsWithCode(code).map(({ id }) => id),
    },
  };
}

export function codeCard(listed: SpecialCode): Card {
  return {
    kind,
    id: listed.code,
    file: dataFile('codes'),
    path: codePath(listed.code),
    title: listed.code,
    describe: () => describe(listed),
  };
}
