import { MAX_SCORE, POWER_TYPES } from '@tablejudge/logic/overpower';

/** Every type that a Power card may have. */
export const CARD_TYPES = [...POWER_TYPES, 'MultiPower', 'Any-Power'] as const;

export const LEVELS = Array.from({ length: MAX_SCORE }, (_, place) => place + 1);
