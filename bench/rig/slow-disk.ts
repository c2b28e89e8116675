import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface SlowDisk {
  /** For the process whose disk it is. */
  readonly env: NodeJS.ProcessEnv;
  delaySyncs(ms: number): void;
}

/** Needs Linux and a C compiler. */
export function slowDisk(folder: string): SlowDisk {
  const source = fileURLToPath(new URL('slow-sync.c', import.meta.url));
  const [library, delay] = ['slow-sync.so', 'sync-delay'].map((name) => join(folder, name));
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, source, '-ldl']);
  return {
    env: { LD_PRELOAD: library, SYNC_DELAY_FILE: delay },
    delaySyncs: (ms) => writeFileSync(delay, String(ms)),
  };
}
