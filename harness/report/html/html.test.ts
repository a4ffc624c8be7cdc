import fs from 'node:fs';
import { execaSync } from 'execa';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { requireProgram } from '../../testing/compilers.ts';
import { problem, SUM_JS } from '../../testing/sandbox.ts';

const MARKUP = '</pre></template><script>document.title="hit"</script><img src=x>';
const DRAW = `export const draw = (input) => ({ cells: [[{ label: '<b>', style: 'highlight' }, { style: 'solid' }]], caption: ${JSON.stringify(MARKUP)} });`;

/** Writes a report and opens it. `troubles` collects errors, and requests for anything but the page. */
async function openReport(context, box, args) {
  requireProgram(context, 'chromium');
  await box.judge([...args, '--html', 'report.html']);
  const browser = await chromium.launch({ executablePath: execaSync('which', ['chromium']).stdout });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ offline: true });
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => troubles.push(message.text()));
  page.on('request', (request) => request.url().endsWith('report.html') || troubles.push(request.url()));
  await page.goto(`file://${box.at('report.html')}`);
  return { page, troubles };
}

test('the keyboard opens a cell, and markup stays text', async (context) => {
  const cases = [
    { name: 'first', input: '1 2', output: '3' },
    { name: MARKUP, input: '2 2', output: '4' },
  ];
  const noisy = `console.log(${JSON.stringify(MARKUP)}); console.error(${JSON.stringify(MARKUP)});`;
  const box = problem({ 'a.js': SUM_JS, '<img src=x>.js': noisy }, { cases }, { 'cases/p/problem.ts': DRAW });
  const { page, troubles } = await openReport(context, box, ['run']);

  await page.locator('.only-failures').focus();
  for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  const dialog = page.getByRole('dialog');
  expect(await dialog.locator('h2').textContent()).toContain(`<img src=x> on ${MARKUP}: ✗ WA`);
  expect(await dialog.locator('pre').allTextContents()).toEqual([
    expect.stringContaining('</pre></template>'),
    MARKUP,
    '2 2',
    '4',
  ]);
  expect(await dialog.locator('svg text').allTextContents()).toEqual(['<b>']);

  for (const key of ['Escape', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect(await dialog.locator('h2').textContent()).toMatch(/^a on .*✓ AC/);
  expect([await page.title(), await page.locator('img').count(), troubles]).toEqual(['judge run', 0, []]);
});

test('the theme follows the system until one is chosen', async (context) => {
  const { page } = await openReport(context, problem({ 'a.js': SUM_JS }), ['run']);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  await page.getByLabel('light').check();
  expect(await background()).toBe(light);
});

test('a bench has its three charts', async (context) => {
  const box = problem(
    { 'a.js': 'console.log(0)', 'b.js': 'console.log(0)' },
    { format: 'N = 1..3\nN ints in 0..9', reference: 'a' },
  );
  const { page, troubles } = await openReport(context, box, ['bench', 'p', '--growth', '--time', '1s']);
  const labels = await page
    .locator('main > svg')
    .evaluateAll((charts) => charts.map((chart) => chart.ariaLabel));
  expect(labels).toEqual([
    'The time of each round',
    'Ratios of time, with their intervals',
    'Own time by size',
  ]);
  expect(troubles).toEqual([]);
});

test('a stress report shows the counterexample and its picture', async (context) => {
  const box = problem(
    { 'a.js': SUM_JS, 'b.js': 'console.log(3)' },
    { format: '0..9, 0..9', reference: 'a' },
    { 'cases/p/problem.ts': DRAW },
  );
  const { page } = await openReport(context, box, ['stress', 'p']);
  expect(await page.locator('pre').first().textContent()).toBe('0 0');
  expect(await page.locator('svg.picture').count()).toBe(1);
});

test('a report on 1,000 large failing cases is under 5 MB', async () => {
  const loud =
    '#include <stdio.h>\nint main() { for (int i = 0; i < 3000; i++) fputs(i % 99 ? "<&" : "\\n", stdout), fputs(i % 99 ? "<&" : "\\n", stderr); }';
  const data = `${'"'.repeat(150)}\n`.repeat(15);
  const cases = Array.from({ length: 1000 }, () => ({ input: data, output: data }));
  const box = problem({ 'a.c': loud, 'b.c': loud, 'c.c': loud }, { cases }, { 'cases/p/problem.ts': DRAW });
  await box.judge(['run', '--html', 'report.html']);
  expect(fs.statSync(box.at('report.html')).size).toBeLessThan(5e6);
  expect(box.read('report.html').match(/<td><button/g)).toHaveLength(3000);
});
