export interface PageLink {
  path: string;
  title: string;
}

/** A line of "On this page". */
export interface ContentsLine {
  href: string;
  title: string;
  nested?: boolean;
}

export type DescribedLink = PageLink & { summary: string };

/** A few links in a line, after a word that says what they are. */
export interface LinkGroup {
  label: string;
  links: PageLink[];
}

/** A link, or a title over the links `within` it. */
export type MenuLine = { title: string; note?: string } & ({ path: string } | { within: PageLink[] });

/** A heading in the menu, and the lines under it. */
export type MenuGroup = [label: string, lines: MenuLine[]];
