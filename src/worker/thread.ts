import { parentPort } from 'node:worker_threads';
import { giveWayToPresses } from '../ops/priority.js';
import { JOBS, type Jobs } from './jobs.js';

giveWayToPresses();

parentPort?.on('message', ({ job, args }: { job: keyof Jobs; args: unknown[] }) => {
  parentPort?.postMessage(Reflect.apply(JOBS[job], undefined, args));
});
