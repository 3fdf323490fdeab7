// How `mcpkit run` and built executables reach a `serve` call in the user's file. That file may import another copy or
// version of @mcpkit/server, so the flags are stored on `process`, and the key and the fields must stay compatible.
// Environment variables would be inherited by every child that a tool starts.

export interface ServeFlags {
  /** `PORT` or `HOST:PORT`. */
  http?: string | undefined;
  noAuth?: boolean | undefined;
  /** Lets the parent process read the server's HTTP options and verify tokens, by calling the tool of this name. */
  supervisorKey?: string | undefined;
  /** Called when `serve` has stopped serving. */
  onShutdown?(): void;
}

const SERVE_FLAGS = Symbol.for('mcpkit.serveFlags');

/** Publishes `flags`. Returns a function that reports whether `serve` has read them. */
export function setServeFlags(flags: ServeFlags): () => boolean {
  let wasRead = false;
  const get = () => {
    wasRead = true;
    return flags;
  };
  Object.defineProperty(process, SERVE_FLAGS, { configurable: true, get });
  return () => wasRead;
}

export function getServeFlags(): ServeFlags {
  return Reflect.get(process, SERVE_FLAGS) ?? {};
}
