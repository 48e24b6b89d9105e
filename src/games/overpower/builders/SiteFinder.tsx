// Loaded on demand: the locations that can hold the Specials that a player wants. A tap takes one, with its cards.
import {
  effectOf,
  findBattlesites,
  type FoundSite,
  type ListedSpecial,
  locationById,
  MAX_WANTS,
  SPECIAL_KINDS,
  specialById,
  type SpecialKind,
  type Want,
} from '@tablejudge/logic/overpower';
import { counted, listed } from '@tablejudge/logic/text';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { evaluate } from '../../../calculators/evaluate.ts';
import { TextField } from '../../../calculators/fields.tsx';
import { Cited } from '../../../calculators/Steps.tsx';
import { adoptStyles } from '../../../styles/adopt.ts';
import { fieldsFrom } from '../deck/deck-state.ts';
import type { DeckProps } from '../deck/link.ts';
import { same } from '../deck/slots.ts';
import { specialDetail } from '../deck/special-detail.ts';
import { siteDeckOf } from '../deck/to-logic.ts';
import css from './builders.css?inline';
import { codesIn } from './codes-in.ts';
import { useKept } from './use-kept.ts';

adoptStyles(css);

const SHOWN = { first: 3, more: 10 };

const nameOf = (want: Want): string => ('kind' in want ? SPECIAL_KINDS[want.kind] : want.code);

function Site({ found, wants, state, set }: DeckProps & { found: FoundSite; wants: Want[] }): JSX.Element {
  const { site, picks, replaces } = found;
  const name = locationById(site)?.name;
  const cards = picks.flatMap((id) => specialById(id ?? '') ?? []);
  const lacks = wants.filter((_, place) => !picks[place]).map(nameOf);
  const isIn =
    site === state.site &&
    replaces === 0 &&
    same(fieldsFrom(found.set).activators, state.activators) &&
    found.set.specials.length === state.specials.length;
  const line = (card: ListedSpecial): JSX.Element => (
    <li>
      {card.name} <small>{specialDetail(card)}</small> <small class="effect">{effectOf(card)}</small>
    </li>
  );
  return (
    <li aria-label={name}>
      <strong>{name}</strong> {lacks[0] && <span class="at-fault">Lacks: {listed(lacks)}</span>}
      <ul class="plain">{cards.map(line)}</ul>
      <button
        type="button"
        class={lacks[0] || isIn ? undefined : 'primary'}
        aria-disabled={isIn}
        onClick={() => isIn || set(fieldsFrom(found.set), `using ${name}`)}
      >
        {isIn ? '✓ In the deck, with its Activators' : 'Use this site, with Activators'}
      </button>
      {replaces > 0 && <small>It replaces the {counted(replaces, 'Special')} under your site.</small>}
    </li>
  );
}

export function SiteFinder({ state, set }: DeckProps): JSX.Element {
  const [kinds, setKinds] = useKept<SpecialKind[]>('wanted-kinds', []);
  const [typed, setTyped] = useKept('wanted-codes', '');
  const [shown, show] = useState(SHOWN.first);
  const wants: Want[] = [...kinds.map((kind) => ({ kind })), ...codesIn(typed).map((code) => ({ code }))];
  const { result, errors } = useMemo(
    () => evaluate((deck, read) => (wants[0] ? findBattlesites(siteDeckOf(deck, read), wants) : undefined), state),
    [
      state.format,
      state.frontLine,
      state.reserve,
      state.homeBase,
      state.site,
      state.specials,
      state.activators,
      state.teamSpecials,
      state.anyCharacterSpecials,
      kinds,
      typed,
    ],
  );
  // A site that has been used would rank first, and leave the place where it was tapped.
  const order = useMemo(
    () => result?.sites.map(({ site }) => site) ?? [],
    [kinds, typed, state.frontLine, state.reserve, !result],
  );
  const all = (result?.sites ?? []).toSorted((a, b) => order.indexOf(a.site) - order.indexOf(b.site));
  const holding = all.filter(({ holdsAll }) => holdsAll);
  const sites = holding[0] ? holding : all.filter(({ picks }) => picks.some(Boolean)).slice(0, SHOWN.first);
  const [[field, mistake] = []] = errors;
  const them = ['it', 'both'][wants.length - 1] ?? `all ${wants.length}`;
  return (
    <div class="inputs site-finder">
      <fieldset class="field">
        <legend>Specials that you want: tap once for each</legend>
        <div class="chips kinds">
          {(Object.entries(SPECIAL_KINDS) as [SpecialKind, string][]).map(([kind, label]) => (
            <button type="button" disabled={wants.length >= MAX_WANTS} onClick={() => setKinds([...kinds, kind])}>
              + {label} {kinds.includes(kind) && <b>×{kinds.filter((each) => each === kind).length}</b>}
            </button>
          ))}
        </div>
      </fieldset>
      <TextField label="Or their codes" placeholder="AG AO" value={typed} onChange={setTyped} />
      {kinds[0] && (
        <div class="chips kinds chosen" role="group" aria-label="Wanted">
          {kinds.map((kind, place) => (
            <button
              type="button"
              aria-label={`Remove ${SPECIAL_KINDS[kind]}`}
              onClick={() => setKinds(kinds.toSpliced(place, 1))}
            >
              {SPECIAL_KINDS[kind]} ✕
            </button>
          ))}
        </div>
      )}
      <p class={mistake ? 'error' : 'found'} aria-live="polite">
        {mistake
          ? `${field?.startsWith('wants') ? '' : 'First fix this in the deck: '}${mistake}`
          : result &&
            (holding[0]
              ? `${counted(holding.length, 'location')} can hold ${them} for this team.`
              : `No location can hold ${them} for this team.${sites[0] ? ' These come nearest.' : ''}`)}
      </p>
      {result?.warnings.map((warning) => (
        <p class="note">
          <Cited {...warning} />
        </p>
      ))}
      <ul class="plain sites" aria-label="Locations">
        {sites.slice(0, shown).map((found) => (
          <Site key={found.site} {...{ found, wants, state, set }} />
        ))}
      </ul>
      {sites.length > shown && (
        <button type="button" class="quiet" onClick={() => show(shown + SHOWN.more)}>
          Show more
        </button>
      )}
    </div>
  );
}
