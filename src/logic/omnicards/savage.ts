import { ourStep, type Working } from '../working.ts';
import { byName, secondaryName, type Combatant } from './secondary.ts';
import { opponentOf, type Side } from './sides.ts';

/** Between equally weak cards, a Drone comes last, since it would only return to hand. */
function weakestFirst(one: Combatant, other: Combatant): number {
  return (
    one.combatPower - other.combatPower ||
    Number(one.power === 'drone') - Number(other.power === 'drone') ||
    byName(secondaryName(one), secondaryName(other))
  );
}

/** The winners that the losing side's Savages kill: lowest X first, each at the weakest enemy left. */
export function savageKills(loser: Side, forces: Record<Side, Combatant[]>, { steps, warnings }: Working): Combatant[] {
  const winner = opponentOf(loser);
  const savages = forces[loser].filter(({ power }) => power === 'savage').sort((one, other) => one.x - other.x);
  const standing = [...forces[winner]].sort(weakestFirst);
  const killed: Combatant[] = [];
  for (const { x } of savages) {
    const [weakest] = standing;
    if (!weakest) break;
    const within = weakest.combatPower <= x;
    const card = `the ${winner}'s weakest card${killed.length > 0 ? ' left' : ''}, the ${secondaryName(weakest)}`;
    steps.push(ourStep(`The ${loser}'s Savage ${x} ${within ? 'kills' : 'cannot kill'} ${card}.`, 'omni-savage'));
    if (within) killed.push(...standing.splice(0, 1));
  }

  for (const spared of standing) {
    const equal = killed.find(
      (card) => card.combatPower === spared.combatPower && secondaryName(card) !== secondaryName(spared),
    );
    if (!equal) continue;
    const cards = `${secondaryName(spared)} in place of the ${secondaryName(equal)}`;
    warnings.push(ourStep(`The ${loser} may have Savage kill the equally weak ${cards}.`, 'omni-savage'));
    break;
  }
  return killed;
}
