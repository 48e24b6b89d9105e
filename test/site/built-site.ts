import { fromHtml } from 'hast-util-from-html';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const elementsIn = (node, found = []) => {
  if (node.type === 'element') found.push(node);
  for (const child of node.children ?? []) elementsIn(child, found);
  return found;
};

function readPage(file) {
  const html = readFileSync(file, 'utf8');
  let tree, elements;
  return {
    html,
    get tree() {
      // The styles are half of a page's text, and are slow to parse.
      return (tree ??= fromHtml(html.replace(/<style>[^<]*<\/style>/g, '<style></style>')));
    },
    /** For a check of every page, where selectors would be slow. */
    get elements() {
      return (elements ??= elementsIn(this.tree));
    },
  };
}

const read = new Map();

/** One built page, which all tests share. It is parsed only when its tree is wanted. */
export function builtPage(path, folder = 'dist') {
  const file = join(folder, path.replace(/\/$/, '/index.html'));
  if (!read.has(file)) read.set(file, readPage(file));
  return read.get(file);
}

/** Every page of a built site, by its path. */
export function builtPages(folder = 'dist') {
  if (!existsSync(folder)) throw new Error(`There is no ${folder}. Run "npm run build" first.`);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.html'));
  const paths = files.map((file) => `/${file.replaceAll('\\', '/').replace(/index\.html$/, '')}`);
  return new Map(paths.map((path) => [path, builtPage(path, folder)]));
}

const ADDRESSES = ['href', 'src', 'action', 'component-url', 'renderer-url'];

/** Each address on a built site that leads nowhere, with the page that holds it. */
export function deadLinks(pages, folder = 'dist', site = 'https://example.org/') {
  const elements = new Map([...pages].map(([path, page]) => [path, page.elements.map(({ properties }) => properties)]));
  const ids = new Map([...elements].map(([path, all]) => [path, new Set(all.map(({ id }) => id))]));
  const leadsSomewhere = ({ href, hash }) => {
    if (!href.startsWith(site)) return false;
    const path = `/${href.slice(site.length).replace(/[?#].*/, '')}`;
    if (path.endsWith('/')) return pages.has(path) && (!hash || ids.get(path).has(decodeURIComponent(hash.slice(1))));
    return /\.\w+$/.test(path) && existsSync(join(folder, path));
  };
  // Every page repeats the menu, so each address from the root is followed once.
  const followed = new Map();
  const isLive = (address, path) => {
    const key = address.startsWith('/') ? address : `${path} ${address}`;
    if (!followed.has(key)) followed.set(key, leadsSomewhere(new URL(address, site + path.slice(1))));
    return followed.get(key);
  };
  return [...elements].flatMap(([path, all]) =>
    all
      .filter(({ rel }) => !rel?.includes('noreferrer'))
      .flatMap((properties) => [
        ...ADDRESSES.map((name) => properties[name]),
        // A button's path leaves out the base, which the page script adds.
        (properties.dataLink || JSON.parse(properties.dataQuote ?? '{}').path)?.replace('/', site),
        /^og:(url|image)$/.test(properties.property) && properties.content,
      ])
      .filter((address) => address && !isLive(address, path))
      .map((address) => `${path}: ${address}`),
  );
}
