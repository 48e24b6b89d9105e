// Writes a calculator's inputs as a code that survives a forum, and reads them back. docs/links.md has the format.
import { toolPath } from '../reference/addresses.ts';
import { withoutStuckOn } from '../reference/served-paths.mjs';
import { type LinkFormat, type Shape, stateName, type StateOf, versionOf } from './link-shape.ts';

/** Static hosts refuse an address of more than about 8 kB. */
export const CODE_LIMIT = 7000;
/** The query parameter that holds the code, on a page with one calculator. */
export const MAIN_KEY = 'v';

export type LinkFault = 'damaged' | 'oversized' | 'newer';

/** What to tell the reader. `lost` is what the link held: "numbers". */
export const faultText = (fault: LinkFault, lost: string): string =>
  ({
    damaged: `This link was cut short or damaged, so its ${lost} cannot be shown. Ask for the whole link.`,
    oversized: `This link is too long to be one of ours, so its ${lost} cannot be shown.`,
    newer: 'This link was made by a newer version of Tablejudge. Reload the page while online to open it.',
  })[fault];

const EMPTY = '-';
// Hyphens stay, as card ids are full of them, unless a forum could turn them into a dash or take them for EMPTY.
const UNSAFE = /[^a-zA-Y0-9 -]|-(?![a-zA-Y0-9])/g;

const escape = (text: string): string =>
  text.replace(UNSAFE, (unit) => `Z${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).replaceAll(' ', '+') || EMPTY;

const unescape = (token: string): string =>
  token === EMPTY
    ? ''
    : token.replaceAll('+', ' ').replace(/Z([0-9a-f]{4})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

/** FNV-1a, in seven characters. It catches accidents, not forgeries. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, '0');
}

function write(shape: Shape, value: unknown): (string | number)[] {
  if (shape === 'text') return [escape(value as string)];
  if (typeof shape === 'string') return [Number(value)];
  if ('oneOf' in shape) return [shape.oneOf.indexOf(value as string)];
  if ('list' in shape) {
    const entries = value as unknown[];
    return [entries.length, ...entries.flatMap((entry) => write(shape.list, entry))];
  }
  return Object.entries(shape.fields).flatMap(([name, field]) =>
    write(field, (value as Record<string, unknown>)[name]),
  );
}

/** Takes one value off the front of `tokens`, and throws if they do not fit the shape. */
function read(shape: Shape, tokens: string[]): unknown {
  const take = (fits: (token: string) => boolean): string => {
    const token = tokens.shift();
    if (!token || !fits(token)) throw new RangeError();
    return token;
  };
  const below = (limit: number): number => Number(take((token) => /^\d+$/.test(token) && Number(token) < limit));
  if (shape === 'text') return unescape(take(Boolean));
  if (shape === 'flag') return below(2) === 1;
  if (shape === 'count') return below(Number.MAX_SAFE_INTEGER);
  if ('oneOf' in shape) return shape.oneOf[below(shape.oneOf.length)];
  if ('list' in shape) return Array.from({ length: below(tokens.length) }, () => read(shape.list, tokens));
  return Object.fromEntries(Object.entries(shape.fields).map(([name, field]) => [name, read(field, tokens)]));
}

/** The code for these inputs: a version, the values, and a checksum, joined by dots. */
export function encodeLink<S extends Shape>(format: LinkFormat<S>, state: StateOf<S>): string {
  const body = [versionOf(format), ...write(format.shape, state)].join('.');
  return `${body}.${checksum(stateName(format) + body)}`;
}

export const codePath = (name: string, code: string): string => `${toolPath(name)}?${MAIN_KEY}=${code}`;

/** The path that opens a calculator on these inputs. */
export function linkPath<S extends Shape>(format: LinkFormat<S>, state: StateOf<S>): string {
  return codePath(format.name, encodeLink(format, state));
}

/**
 * Reads a code as `URLSearchParams` gives it. Only a whole and unaltered one yields inputs, in today's shape. `from`
 * names the merged format that it was written in, if any.
 */
export function decodeLink<S extends Shape>(
  format: LinkFormat<S>,
  given: string,
  limit: number = CODE_LIMIT,
): { state: StateOf<S>; from?: string } | { fault: LinkFault } {
  for (const merged of format.shared?.merged ?? []) {
    const old = decodeLink(merged, given, limit);
    if ('state' in old) return { state: merged.migrate(old.state as never) as StateOf<S>, from: merged.name };
  }
  const code = withoutStuckOn(given).replaceAll(' ', '+');
  if (code.length > limit) return { fault: 'oversized' };
  const [written = '', ...tokens] = code.split('.');
  const version = /^[1-9]\d*$/.test(written) ? Number(written) : 0;
  if (version > versionOf(format)) return { fault: 'newer' };
  if (!version || tokens.pop() !== checksum(stateName(format) + [written, ...tokens].join('.')))
    return { fault: 'damaged' };
  const since = format.earlier?.slice(version - 1) ?? [];
  let inputs: unknown;
  try {
    inputs = read((since[0] ?? format).shape, tokens);
  } catch {
    return { fault: 'damaged' };
  }
  if (tokens.length > 0) return { fault: 'damaged' };
  return { state: since.reduce((state, { migrate }) => migrate(state as never), inputs) as StateOf<S> };
}
