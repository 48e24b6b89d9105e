// Explains the cards that look like clones and are not.
import { step, type Step } from '../../working.ts';
import { familyOf } from '../clones.ts';
import type { Format } from '../types.ts';
import { unlisted, type Lineup } from './lineup.ts';
import { allRecruits, type Recruit } from './recruit.ts';

function borrowsFrom({ card }: Recruit, family: string, format: Format): boolean {
  return !!card.playsSpecialsOf?.some(({ owner }) => family && familyOf(owner, format) === family);
}

/** Why a character and its variant may be teammates. */
export function variantSteps({ members, format }: Lineup): Step[] {
  return members.flatMap((variant) =>
    members
      .filter(({ family }) => family !== variant.family && borrowsFrom(variant, family, format))
      .map((other) => {
        const ruled = familyOf(variant.card.mainName, 'official') !== variant.family;
        const text = `${variant.card.label} is a variant of ${other.card.label}, not a clone, so both may play.`;
        return step(text, ruled ? 'ne-ruled-variants' : format === 'official' ? 'op-variants' : 'ne-variants');
      }),
  );
}

/** Why a variant cannot take a place on the home base's list. */
export function substitutionWarnings(lineup: Lineup): Step[] {
  const { format, homeBase } = lineup;
  return unlisted(lineup).flatMap((stranger) => {
    const borrowers = allRecruits(format).filter((each) => borrowsFrom(each, stranger.family, format));
    const kin = homeBase?.characters.find((name) => {
      const family = familyOf(name, format);
      return borrowsFrom(stranger, family, format) || borrowers.some((each) => each.family === family);
    });
    if (!kin) return [];
    const text = `${stranger.card.label} shares Specials with ${kin}, but only a clone may take that place.`;
    return step(text, format === 'official' ? 'op-variant-homebase' : 'ne-variant-no-substitution');
  });
}
