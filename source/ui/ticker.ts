/** The art's frames last multiples of this many milliseconds. */
export const tickLength = 160;

const restAfter = 60_000;

/** The one timer behind all animation. Its time stands still while it rests. */
export type Ticker = {
  readonly now: () => number;
  readonly subscribe: (listener: () => void) => () => void;
  /** Call on each key. */
  readonly wake: () => void;
};

export function createTicker(): Ticker {
  const listeners = new Set<() => void>();
  let time = 0;
  let lastKey = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  function adjustTimer(): void {
    if (listeners.size > 0 && time - lastKey < restAfter) timer ??= setInterval(tick, tickLength);
    else {
      clearInterval(timer);
      timer = undefined;
    }
  }

  function tick(): void {
    time += tickLength;
    for (const listener of listeners) listener();
    adjustTimer();
  }

  return {
    now: () => time,
    subscribe(listener) {
      listeners.add(listener);
      adjustTimer();
      return () => {
        listeners.delete(listener);
        adjustTimer();
      };
    },
    wake() {
      lastKey = time;
      adjustTimer();
    },
  };
}
