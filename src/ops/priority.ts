import { constants, setPriority } from 'node:os';

/** For a thread of slow work: when cores are short, a press should go first. */
export function giveWayToPresses(): void {
  // Only Linux keeps a priority for each thread.
  if (process.platform !== 'linux') return;
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The process already runs lower than that, and may not rise.
  }
}
