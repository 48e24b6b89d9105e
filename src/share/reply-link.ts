// A reply's lasting link. It holds only where each quote is, so nobody can put words in a ruling's mouth. See docs/links.md.
import { withoutStuckOn } from '../reference/served-paths.mjs';
import { checksum, CODE_LIMIT, type LinkFault, MAIN_KEY } from './link-code.ts';
import { MOST_QUOTES, REPLY_PATH } from './reply-store.ts';

const VERSION = 1;
/** A page's path, and then its anchor or its one query parameter, without the sign before it. */
const PLACE = /^((?:[a-z\d-]+\/)+)([a-z\d-]*|[a-z]=[a-z\d.+-]+)$/i;

const pack = (path: string): string => /^\/r\/([^/]+)\/$/.exec(path)?.[1] ?? path.slice(1).replace(/[#?]/, '');

function unpack(packed: string): string | undefined {
  const [, page, rest] = PLACE.exec(packed.includes('/') ? packed : `r/${packed}/`) ?? [];
  return page && `/${page}${rest ? (rest.includes('=') ? '?' : '#') + rest : ''}`;
}

/** Nothing, if it would be too long for a host. */
export function replyPath(paths: string[]): string | undefined {
  const body = [VERSION, ...paths.map(pack)].join(',');
  const code = `${body},${checksum(body)}`;
  return code.length > CODE_LIMIT ? undefined : `${REPLY_PATH}?${MAIN_KEY}=${code}`;
}

/** Reads a code as `URLSearchParams` gives it. Only a whole and unaltered one yields paths. */
export function readReplyCode(given: string): { paths: string[] } | { fault: LinkFault } {
  const code = withoutStuckOn(given).replaceAll(' ', '+');
  const [version = '', ...packed] = code.split(',');
  const seal = packed.pop();
  if (code.length > CODE_LIMIT || packed.length > MOST_QUOTES) return { fault: 'oversized' };
  if (/^\d+$/.test(version) && Number(version) > VERSION) return { fault: 'newer' };
  const paths = packed.flatMap((each) => unpack(each) ?? []);
  const isWhole = seal === checksum([version, ...packed].join(',')) && paths.length === packed.length;
  return isWhole && paths.length > 0 ? { paths: [...new Set(paths)] } : { fault: 'damaged' };
}
