// What goes on from page to page. Only a reader who has begun one of these loads it.
import { underWay } from '../../offline/page/under-way.ts';
import { showReplyLink } from '../../share/reply-store.ts';

export function goOn(): void {
  showReplyLink();
  // With no signal the download cannot go on either, and the next page tries again.
  if (underWay()) import('../../offline/page/carry-on.ts').then(({ carryOn }) => carryOn()).catch(() => {});
}
