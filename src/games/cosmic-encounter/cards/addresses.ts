export const ALIENS_PATH = '/cosmic-encounter/aliens/';
export const WHO_MAY_ACT_PATH = '/cosmic-encounter/who-may-act/';
export const KIT_PATH = '/cosmic-encounter/overkill-kit/';
export const VARIANT_PAGES = { tech: 'techs', hazard: 'hazard-cards' };

export const alienPath = (id: string): string => `${ALIENS_PATH}${id}/`;
export const variantPath = (kind: keyof typeof VARIANT_PAGES): string => `/cosmic-encounter/${VARIANT_PAGES[kind]}/`;
export const dataFile = (name: string): string => `src/logic/cosmic-encounter/data/${name}.yaml`;
