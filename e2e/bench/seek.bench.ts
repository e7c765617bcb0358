import { test } from '../support/article';
import { CASES, CROWD, computed, seek } from './support';

test('seek', async ({ page }) => {
  for (const [slug, query] of [...CASES, ['open-ground', CROWD] as const]) {
    const taken = await seek(await computed(page, slug, query), 60);
    console.log(`seek ${slug}${query}: at most ${Math.max(...taken).toFixed(1)} ms`);
  }
});
