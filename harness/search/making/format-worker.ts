/** Makes a format's inputs in a thread of its own, so that the programs under test need not wait for them. */
import { parentPort } from 'node:worker_threads';
import { FormatMaker, type Request } from './format-maker.ts';

const maker = new FormatMaker();
parentPort?.on('message', (request: Request) => parentPort?.postMessage(maker.answer(request)));
