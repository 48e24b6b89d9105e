// The /search/ page: the search box, with its query and its filter kept in the address.
import { keepInAddress } from '../share/page-query.ts';
import { mountSearchBox } from './box/search-box.ts';

const box = document.querySelector('.search-box') as HTMLElement;
const field = box.querySelector('input') as HTMLInputElement;
const asked = new URLSearchParams(location.search);
// The reader may have started to type before this script came.
field.value ||= asked.get('q') ?? '';
if (!field.value) field.focus();
document.querySelector('.unloaded')?.remove();
mountSearchBox(box, { only: asked.get('game') ?? '', onChange: (q, game) => keepInAddress({ q, game }) });
