// The /search/ page: the search box, with its query and its filter kept in the address.
import { keepInAddress, queryInAddress } from '../share/page-query.ts';
import { startSearch } from './start.ts';

const box = document.querySelector('.search-box') as HTMLElement;
const field = box.querySelector('input') as HTMLInputElement;
// The reader may have started to type before this script came.
field.value ||= new URLSearchParams(location.search).get('q') ?? '';
if (!field.value) field.focus();
// The search box reports a failure, and offers to try again.
startSearch().catch(() => {});
import('./dialog.ts').then(
  ({ mountSearchBox }) => {
    document.querySelector('.unloaded')?.remove();
    mountSearchBox(box, {
      only: queryInAddress().get('game') ?? '',
      place: history.state?.search,
      scroller: () => document.documentElement,
      onChange: (q, game) => keepInAddress({ q, game }),
    });
  },
  // The page's own line says that search has not loaded.
  () => {},
);
