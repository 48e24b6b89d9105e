import type { AstroIntegration } from 'astro';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadReference } from './load-reference.ts';
import type { Offered } from './model.ts';
import { parseRepositoryUrl } from './repository.ts';
import { parseSiteUrl } from './site-url.ts';
import { sitemapOf } from './sitemap.ts';

/** Stops a build at once on faulty content. Writes the sitemap, or says what is left out without `SITE_URL`. */
export function referenceIntegration(offered: () => Promise<Offered>): AstroIntegration {
  return {
    name: 'tablejudge',
    hooks: {
      'astro:build:start': async () => {
        parseRepositoryUrl(process.env.REPOSITORY_URL);
        loadReference('content', await offered());
      },
      'astro:build:done': ({ dir, logger }) => {
        const { site, base } = parseSiteUrl(process.env.SITE_URL);
        if (site) return writeFileSync(new URL('sitemap.xml', dir), sitemapOf(fileURLToPath(dir), site + base));
        logger.warn(
          "SITE_URL is not set, so this build has no canonical addresses and no sitemap. Copied links use the reader's address.",
        );
      },
    },
  };
}
