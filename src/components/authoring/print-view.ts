import type { AstroGlobal } from 'astro';

/** Whether a page is made to be printed, so that its links to this game's rulings and chapters need their numbers. */
export const isForPaper = (page: Pick<AstroGlobal, 'routePattern' | 'params'>, game: string): boolean =>
  page.params.game === game && (isPrintView(page) || 'chapter' in page.params);

/** Whether a chapter is being set into its game's one-page view, where answers stand in for forms. */
export const isPrintView = ({ routePattern }: Pick<AstroGlobal, 'routePattern'>): boolean =>
  routePattern === '/[game]/print';
