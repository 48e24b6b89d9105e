import { answersFor, effectOf, gistOf, nameSlug, specialById, type ListedSpecial } from '@tablejudge/logic/overpower';
import type { Card, CardKind, Description } from '../../../card-pages/card.ts';
import { isErratum, rulingsOn } from '../../../card-pages/rulings.ts';
import type { PageLink } from '../../../components/chrome/links.ts';
import type { Ruling } from '../../../reference/model.ts';
import { plain } from '../../../reference/record.ts';
import { specialPath } from './addresses.ts';
import { type AnswerLine, answerLines, answersInBrief, ASKING_WORDS } from './answers.ts';
import { erratumCaveat } from './code-notes.ts';
import { codesOf } from './code.ts';
import { dataFile, KIND, MARKS, ON_A_CODE, present } from './common.ts';
import { iconsInWords, NOT_A_RULING, RESTATED } from './wording.ts';

const kind: CardKind = {
  ...KIND,
  search: {
    kind: 'Special',
    kindWords: `code OPD one per deck icons level type whose ${ON_A_CODE}`,
    lineWords: ASKING_WORDS,
  },
  table: 'specials',
};

/** The rulings on a Special, and the errata on its code that name no card and so hold for all. */
export const rulingsOnSpecial = (special: ListedSpecial): Ruling[] =>
  rulingsOn(
    specialCard(special),
    (ruling) =>
      isErratum(ruling) &&
      codesOf(ruling).includes(special.guideCode ?? special.code) &&
      !ruling.cards.some((card) => specialById(card)),
  );

function describe(special: ListedSpecial): Description {
  const { name, owner, code, onePerDeck, icons, doubt } = special;
  const [gist, effect, lines] = [gistOf(special), effectOf(special), answerLines(special)];
  const caveat = erratumCaveat(gist?.of ?? code);
  const errata = rulingsOnSpecial(special).filter((ruling) => isErratum(ruling) && !ruling.supersededBy);
  const facts = present(`Code ${code}`, icons && iconsInWords(icons), onePerDeck && 'One Per Deck');
  return {
    title: `${name} (${owner}, ${code}${onePerDeck ? ', One Per Deck' : ''})`,
    text: present(
      effect,
      answersInBrief(lines),
      ...errata.map(({ verdict, origin }) => `Erratum (${origin.standing}): ${verdict}`),
      caveat && plain(caveat),
      doubt && `Doubt: ${doubt}`,
    ).join(' '),
    marks: present(RESTATED, lines.some(({ ours }) => ours) && 'Some answers are our reading'),
    search: {
      context: owner,
      code,
      title: `${name} (${owner})`,
      text: `${effect} ${facts.join('. ')}.`,
      gist: effect,
      lines: Object.fromEntries(
        Object.entries(answersFor(special)).map(([key, { text, ours }]) => [
          key,
          ours ? [text, 'Our reading'] : [text],
        ]),
      ),
      marks: present(MARKS.restated, (doubt || caveat) && MARKS.doubt, errata.length > 0 && MARKS.erratum),
    },
    record: { ...special, effect, answers: answersFor(special), gist, marks: [NOT_A_RULING] },
  };
}

/** One of a Special's five answers, which is linked and quoted alone. */
export function answerCard(special: ListedSpecial, { id, question, text, ours }: AnswerLine): Card {
  const doubt = special.doubt && `Doubt: ${special.doubt}`;
  return {
    kind: KIND,
    id,
    path: specialPath({ id, owner: special.owner }),
    title: `${question} (${special.owner}, ${special.code})`,
    describe: () => ({
      text: present(text, doubt).join(' '),
      marks: ours ? ['Our reading'] : [],
    }),
  };
}

export const specialLink = (special: ListedSpecial): PageLink => ({ path: specialPath(special), title: special.name });

export function specialCard(special: ListedSpecial): Card {
  const { id, name, owner, code } = special;
  const title = `${name} (${owner}, ${code})`;
  const file = dataFile(`characters/${nameSlug(owner)}`);
  return { kind, id, name, file, path: specialPath(special), title, describe: () => describe(special) };
}
