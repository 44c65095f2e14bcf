import { chromium } from '@playwright/test';
import settings from '../../playwright.config.ts';
import { serve } from '../../scripts/serve.ts';

/** Makes a ZIP from the Export menu, and watches how long the page's own thread is held up. */
export async function timePageBatch(kind: string, count: number) {
  const site = await serve();
  const browser = await chromium.launch(settings.use?.launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 400, height: 700 } });
    page.setDefaultTimeout(0);
    await page.goto(`${site.url}?kind=${kind}&seed=bench`);
    await page.waitForSelector('[data-state=ready][data-detail=screen]', { state: 'attached' });
    await page.click('#export-open');
    await page.getByRole('radio', { name: 'Cards' }).check();
    await page.getByLabel('How many').fill(`${count}`);
    await page.waitForSelector('.export-preview[aria-busy=false]');

    const watch = await page.evaluateHandle(() => {
      const worst = { longestWaitMs: 0, longestTaskMs: 0 };
      let last = performance.now();
      setInterval(() => {
        worst.longestWaitMs = Math.max(worst.longestWaitMs, performance.now() - last);
        last = performance.now();
      }, 10);
      new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) {
          worst.longestTaskMs = Math.max(worst.longestTaskMs, task.duration);
        }
      }).observe({ type: 'longtask' });
      return worst;
    });
    const start = performance.now();
    await Promise.all([page.waitForEvent('download'), page.click('#export .primary')]);
    const perSecond = count / ((performance.now() - start) / 1000);
    return { perSecond, ...(await watch.jsonValue()) };
  } finally {
    await browser.close();
    await site.close();
  }
}
