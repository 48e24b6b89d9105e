import { PROTECTIONS } from '@tablejudge/logic/overpower';
import { counted } from '@tablejudge/logic/text';
import type { Definition, Headline } from '../../../../calculators/definition.ts';
import { Form } from './Form.tsx';
import { lazy } from './lazy.ts';
import { knockoutLink } from './link.ts';
import type { KnockoutResult as Result } from './logic.ts';
import { Picture } from './Picture.tsx';
import { describeHit, PROTECTION_WORDS, protectionsOf } from './wording.ts';

const KNOCKOUTS = {
  spectrum: 'Spectrum',
  cumulative: 'Cumulative',
  both: 'Spectrum and Cumulative',
  'dead-is-dead': 'Dead Is Dead',
};

function headline({ by, stopped: [stopped], points, types, olderRuling }: Result): Headline {
  const tally = `${counted(points, 'point')} and ${counted(types.length, 'type')}.`;
  const text = by ? `KO'd: ${KNOCKOUTS[by]}` : "Not KO'd";
  const tone = by ? 'bad' : 'good';
  if (by === 'dead-is-dead') {
    const older = olderRuling.knockedOut
      ? 'The older ruling agrees.'
      : "This is our reading; an older ruling says not KO'd.";
    return { text, tone, detail: `A Spectrum and a Cumulative KO at once beat any protection. ${older}` };
  }
  return { text, tone, detail: stopped ? `${tally} A protection stops the ${KNOCKOUTS[stopped]} KO.` : tally };
}

export const definition: Definition<typeof knockoutLink.shape, Result> = {
  ...knockoutLink,
  lazy,
  calculate: (state, read) => lazy.need().calculate(state, read),
  empty: ({ protections }) => ({
    hits: [],
    name: '',
    character: '',
    homeBase: '',
    protections: { ...protections, ...Object.fromEntries(PROTECTIONS.map((name) => [name, false])) },
  }),
  headline,
  sentence: (result, state) => {
    const hits = state.hits.length > 0 ? `hits of ${state.hits.map(describeHit).join(', ')}` : 'no hits';
    const protections = protectionsOf(state).map((protection) => `"${PROTECTION_WORDS[protection][0]}"`);
    const guarded = protections.length > 0 ? `, protected by ${protections.join(' and ')},` : '';
    const { by, olderRuling } = result;
    const older = by && !olderRuling.knockedOut ? ' by our reading, though an older ruling says not' : '';
    return `${result.who} with ${hits}${guarded} is ${by ? `KO'd (${KNOCKOUTS[by]})` : "not KO'd"}${older}.`;
  },
  Form,
  Picture,
};
