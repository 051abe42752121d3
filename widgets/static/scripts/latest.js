/**
 * Runs a job one at a time, and once more for however many calls come meanwhile. So typing and dragging build no queue.
 * @param {(isOutdated: () => boolean) => Promise<unknown>} job `isOutdated` says whether another run will follow.
 */
export function latestOnly(job) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isWanted = false;

  async function repeat() {
    try {
      while (isWanted) {
        isWanted = false;
        await job(() => isWanted);
      }
    } finally {
      running = null;
    }
  }

  return {
    /** Resolves when the job has run for this call, and for any later one. */
    run() {
      isWanted = true;
      running ??= repeat();
      return running;
    },
    async idle() {
      while (running) await running;
    },
  };
}
