export { benchPage } from './bench-page.ts';
export { runPage } from './run-page.ts';
export { stressPage } from './stress-page.ts';
