import { lazyLogic } from '../../../../calculators/lazy.ts';

export const lazy = lazyLogic(['hand'], () => import('./logic.ts'));
