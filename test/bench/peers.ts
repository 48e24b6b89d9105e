// Our chapter beside the same text in Starlight and VitePress.
import { kB, mediansOf, ms, table } from './figures.ts';
import { buildPeers } from './peer-sites.ts';
import { startSlowHost } from './slow-host.ts';
import { OUR_SEARCH, visit } from './visit.ts';

/** Each figure of a visit: its label, and how it is written. Lower is better for all. */
export const FIGURES = {
  bytes: ['Page, scrolled to the end', kB],
  requests: ['Requests', String],
  paint: ['Largest contentful paint', ms],
  blocking: ['Total blocking time', ms],
  shift: ['Layout shift', (shift) => shift.toFixed(3)],
  firstSearch: ['First search, to its first result', ms],
  firstBytes: ['First search, downloaded by then', kB],
  searchBytes: ['First search, downloaded in all', kB],
  toReading: ["First search, to its result's page", ms],
  nextSearch: ['Next search, to its first result', ms],
};

/** The median figures of a visit to each site. */
export async function visitAll({ browser, runs }, sites) {
  const hosts = await Promise.all(sites.map(({ dir }) => startSlowHost(dir)));
  const served = sites.map(({ search = OUR_SEARCH }, place) => ({ search, host: hosts[place] }));
  const figures = await mediansOf(served, runs, (site) => visit(browser, site));
  for (const host of hosts) host.stop();
  return figures;
}

export async function peers(bench) {
  const sites = [{ name: 'Tablejudge', dir: (await bench.ourSite()).dir }, ...(await buildPeers(bench.work))];
  const figures = await visitAll(bench, sites);
  const rows = Object.entries(FIGURES).map(([key, [label, write]]) => {
    const best = write(Math.min(...figures.map((site) => site[key])));
    return [label, ...figures.map((site) => (write(site[key]) === best ? `**${best}**` : write(site[key])))];
  });
  const [ours, ...theirs] = figures.map(({ firstSearch }) => firstSearch);
  const share = `Our first result takes ${(ours / Math.min(...theirs)).toFixed(2)} of the faster peer's time.`;
  return `### Beside Starlight and VitePress\n\n${table(['Best in bold', ...sites.map(({ name }) => name)], rows)}\n\n${share}`;
}
