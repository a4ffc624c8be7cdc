import type { benchPage } from './bench-page.ts';
import type { runPage } from './run-page.ts';
import type { stressPage } from './stress-page.ts';

export { benchPage } from './bench-page.ts';
export { runPage } from './run-page.ts';
export { stressPage } from './stress-page.ts';
