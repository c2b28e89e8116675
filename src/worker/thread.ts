import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { JOBS, type Jobs } from './jobs.js';

// On one core, a press should go first. Only Linux keeps a priority for each thread.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process already runs lower than that, and may not rise.
  }
}

parentPort?.on('message', ({ job, args }: { job: keyof Jobs; args: unknown[] }) => {
  parentPort?.postMessage(Reflect.apply(JOBS[job], undefined, args));
});
