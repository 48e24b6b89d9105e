import { counted, listed } from '../../text/phrases.ts';
import { ourStep, step, type Check, type Step } from '../../working.ts';
import { costDoubts } from '../character-cost.ts';
import { familyOf } from '../clones.ts';
import { doubtAbout } from '../doubt-about.ts';
import { PLACES } from '../limits.ts';
import type { Problem } from '../mend.ts';
import { mainNameOf, nameKey } from '../names.ts';
import type { Location, Team } from '../types.ts';
import {
  limitOf,
  placesOf,
  priceOf,
  requireLineup,
  threeGridCount,
  totalOf,
  unlisted,
  type Lineup,
  type Member,
} from './lineup.ts';
import { cheapestReserve, mendPoints, named, otherHomeBase, takeOff } from './mends.ts';
import { substitutionWarnings, variantSteps } from './variants.ts';

/** Whether a team is legal, and what it costs. */
export interface TeamCheck extends Check<Problem<Team>> {
  total: number;
  /** Null where a home base that lists the whole team lifts the limit. */
  limit: number | null;
  /** The front line in order, then the reserve. */
  members: { label: string; price: number }[];
  /** How many more characters the team needs, where that is its only problem. Otherwise 0. */
  toChoose: number;
}

/** The ruling behind each rule in each format. */
const RULINGS = {
  'new-england': { clones: 'ne-clones', list: 'ne-specific-homebase', limit: 'ne-point-limit' },
  official: { clones: 'op-clones', list: 'op-homebase-list', limit: 'op-sum-deck-rule' },
};

function fieldsOf(lineup: Lineup, members: Member[]): string[] {
  return members.map((each) =>
    each.position === 'reserve' ? 'reserve' : `frontLine[${lineup.members.indexOf(each)}]`,
  );
}

function checkSize(lineup: Lineup, { problems }: TeamCheck): void {
  const { frontLine, reserve } = placesOf(lineup.members);
  if (frontLine.length === PLACES.frontLine && reserve) return;
  const has = `${frontLine.length} on the front line and ${reserve ? 1 : 'none'} in reserve`;
  const mend = cheapestReserve(lineup, true);
  problems.push({
    ...step(`A team is three characters on the front line and one in reserve. This has ${has}.`, 'ne-team-size'),
    fields: [],
    ...(mend && { mend }),
  });
}

function cloneProblem(lineup: Lineup, clones: Member[]): Problem<Team> {
  const { format } = lineup;
  const onlyOfficially = clones.some(({ card, family }) => familyOf(card.mainName, 'new-england') !== family);
  // Only New England rules on cards such as Batman Avenger, whose names have no colon.
  const printedNames = new Set(clones.map(({ card }) => nameKey(mainNameOf({ name: card.listed?.name }))));
  const onOurReading = format === 'official' && !onlyOfficially && printedNames.size > 1 && !printedNames.has('');
  const text = `${named(clones)} are clones${onlyOfficially ? ' in the official format' : ''}. A team may have only one.`;
  return {
    ...(onOurReading ? ourStep : step)(text, RULINGS[format].clones),
    fields: fieldsOf(lineup, clones),
    mend: takeOff(lineup, clones.slice(1)),
  };
}

function checkClones(lineup: Lineup, { problems, unchecked, warnings }: TeamCheck): void {
  const { members, format } = lineup;
  const ruling = RULINGS[format].clones;
  for (const member of members) {
    const { card, family } = member;
    const clones = members.filter((other) => other.family === family);
    const others = members.filter((other) => other.family !== family).map((other) => other.card.mainName);
    warnings.push(...doubtAbout(card.listed, 'clones', [...others, ...(lineup.homeBase?.characters ?? [])], ruling));
    if (!family) unchecked.push(step(`${card.label} has no name, so it may be a clone of a teammate.`, ruling));
    else if (clones.length > 1 && clones[0] === member) problems.push(cloneProblem(lineup, clones));
  }
}

/** What a home base forbids, in a sentence. */
export function homeBaseLimit({ name, forbids }: Location): string {
  const limit = forbids === 'Battlesite' ? 'the deck may have no' : 'the team cannot play';
  return `With ${name} as the home base, ${limit} ${forbids}.`;
}

function checkHomeBase(lineup: Lineup, { problems, steps, unchecked, warnings }: TeamCheck): void {
  const { homeBase, members, format } = lineup;
  const ruling = RULINGS[format].list;
  if (!homeBase) {
    if (format === 'official') return;
    problems.push({
      ...step('A New England team must have a home base.', 'ne-homebase-required'),
      fields: ['homeBase'],
      mend: otherHomeBase(lineup) ?? {
        text: 'Use Omniverse as the home base. The team must still come within the point limit.',
        set: { homeBase: 'omniverse' },
      },
    });
    return;
  }
  const { name, anyTeam, forbids, characters } = homeBase;
  if (anyTeam) {
    const open = format === 'official' ? 'op-sum-deck-rule' : 'ne-open-homebase';
    steps.push(step(`${name} takes any team, within the point limit.`, open));
    return;
  }
  const strangers = unlisted(lineup);
  if (strangers.length > 0) {
    problems.push({
      ...step(`${name} does not list ${named(strangers)}. It lists ${listed(characters)}.`, ruling),
      fields: fieldsOf(lineup, strangers),
      mend: otherHomeBase(lineup) ?? takeOff(lineup, strangers),
    });
  }
  for (const { card, family } of members) {
    if (!family) unchecked.push(step(`${card.label} has no name, so ${name} may not list it.`, ruling));
  }
  if (forbids === 'Battlesite') unchecked.push(step(homeBaseLimit(homeBase), 'op-sanctum-no-battlesite'));
  else if (forbids) steps.push(step(homeBaseLimit(homeBase), 'op-homebase-ability-compulsory'));
  // Officially Daemonite Voodoo is Voodoo, so Coda Island's doubt about her does not arise.
  const inDoubt = members
    .filter(({ family }) => format !== 'official' || family !== 'voodoo')
    .map(({ card }) => card.mainName);
  warnings.push(...doubtAbout(homeBase, 'list', inDoubt, ruling));
}

function checkPoints(lineup: Lineup, { total, limit, problems, steps }: TeamCheck): void {
  const { members, format, homeBase } = lineup;
  const ruling = RULINGS[format].limit;
  if (members.length > 1) steps.push(step(`Total: ${members.map(priceOf).join(' + ')} = ${total}.`, ruling));
  if (limit === null) {
    steps.push(step(`A team that ${homeBase?.name} lists in full has no point limit.`, RULINGS[format].list));
    return;
  }
  const lowering = format === 'official' ? threeGridCount(members) : 0;
  const threeGrid = lowering > 0 ? ` with ${counted(lowering, 'three-grid character')}` : '';
  steps.push(step(`The limit${threeGrid} is ${limit} points.`, ruling));
  if (total <= limit) return;
  problems.push({
    ...step(`The team costs ${total} points, ${total - limit} over the limit of ${limit}.`, ruling),
    fields: [],
    mend: mendPoints(lineup),
  });
}

/** Prices a team and checks its size, its clones, its home base and its points. */
export function checkTeam(team: Team): TeamCheck {
  const lineup = requireLineup(team);
  const { members, format } = lineup;
  const check: TeamCheck = {
    legal: false,
    total: totalOf(members),
    limit: limitOf(lineup),
    members: members.map((each) => ({ label: each.card.label, price: priceOf(each) })),
    toChoose: 0,
    problems: [],
    unchecked: [],
    steps: [...members.map(({ why, position }): Step => why[position]), ...variantSteps(lineup)],
    warnings: [...members.flatMap(({ card }) => costDoubts(card, format)), ...substitutionWarnings(lineup)],
  };
  checkSize(lineup, check);
  checkClones(lineup, check);
  checkHomeBase(lineup, check);
  checkPoints(lineup, check);
  const missing = Math.max(0, PLACES.frontLine + PLACES.reserve - members.length);
  return { ...check, legal: check.problems.length === 0, toChoose: check.problems.length === 1 ? missing : 0 };
}
