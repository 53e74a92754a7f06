import { vi } from "vitest";

/** The pipeline's backoff is shorter than this. Longer timers are timeouts, and are left alone. */
const LONGEST_BACKOFF_MS = 1000;

const realSetTimeout = globalThis.setTimeout;

/** Work waits at each `turn` and goes on one at a time, so the seed alone decides how requests interleave. */
export function newScheduler(random) {
  const waiting = [];
  const immediate = [];

  function setTimer(callback, delayMs = 0, ...rest) {
    if (delayMs >= LONGEST_BACKOFF_MS) return realSetTimeout(callback, delayMs, ...rest);
    (delayMs === 0 ? immediate : waiting).push(callback);
  }

  /** A real timer fires only once the Worker has nothing left to compute. */
  async function untilAllWait() {
    do {
      for (const callback of immediate.splice(0)) callback();
      await new Promise((resolve) => realSetTimeout(resolve, 0));
    } while (immediate.length > 0);
  }

  function turn(step = () => {}) {
    return new Promise((resolve, reject) =>
      waiting.push(() => Promise.resolve().then(step).then(resolve, reject)),
    );
  }

  async function interleave(tasks) {
    let outcomes = null;
    globalThis.setTimeout = setTimer;
    Promise.allSettled(tasks.map((task) => turn().then(task))).then((all) => {
      outcomes = all;
    });
    while (!outcomes) {
      vi.setSystemTime(Date.now() + 1);
      await waiting.splice(random.below(waiting.length), 1)[0]?.();
      await untilAllWait();
    }
    globalThis.setTimeout = realSetTimeout;
    const failure = outcomes.find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
  }

  return { turn, interleave, isRunning: () => globalThis.setTimeout === setTimer };
}
