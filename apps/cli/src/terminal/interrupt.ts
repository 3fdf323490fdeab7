/** The user pressed Ctrl-C. */
export class InterruptedError extends Error {
  override name = 'InterruptedError';
  override message = 'Interrupted.';
}

const controllerStack: AbortController[] = [];

function interruptInnermost(): void {
  controllerStack.at(-1)?.abort(new InterruptedError());
}

/** Runs `callback` with a signal that aborts on SIGINT. If calls are nested, only the innermost is aborted. */
export async function runInterruptibly<T>(callback: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  if (controllerStack.push(controller) === 1) process.on('SIGINT', interruptInnermost);
  try {
    return await callback(controller.signal);
  } finally {
    controllerStack.pop();
    if (controllerStack.length === 0) process.off('SIGINT', interruptInnermost);
  }
}

/** A signal that aborts with `signal`, or with that of the innermost `runInterruptibly`. */
export function addInterruptSignal(signal: AbortSignal): AbortSignal {
  return AbortSignal.any([signal, ...controllerStack.slice(-1).map((controller) => controller.signal)]);
}
