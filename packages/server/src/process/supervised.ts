// Under `mcpkit run --http --watch`, a supervisor listens on the port and relays requests to this process over stdio.
// It gets the HTTP options and has tokens verified by calling a tool whose name, `key`, only the two processes know.
import type { AuthInfo, JsonObject } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Core } from '../dispatch/core.ts';
import { createVerifier } from '../http/auth/verifier.ts';
import type { HttpOptions } from '../http/serve-http.ts';

/** A copy of `core` that serves the supervisor's calls, and takes each request's caller from `_meta[key]`. */
export function acceptSupervisor(core: Core, options: HttpOptions, key: string): Core {
  const { auth, shared: _, ...serializable } = options;
  const verify = auth === undefined || auth === false ? undefined : createVerifier(auth);
  // A function cannot be sent, so `true` instructs the supervisor to call back.
  const reportedOptions = { ...serializable, auth: typeof auth === 'function' ? true : auth };

  async function respond({ token, headers }: JsonObject): Promise<JsonObject> {
    const listHeaders = () => headers as Record<string, string>;
    const request = { listHeaders, header: (name: string) => listHeaders()[name] };
    const value = typeof token === 'string' ? { caller: await verify?.(token, request) } : reportedOptions;
    return { content: [], structuredContent: value };
  }

  return {
    ...core,
    handle: (call) =>
      call.method === 'tools/call' && call.params.name === key
        ? respond(call.params.arguments as JsonObject)
        : core.handle(call),
    getRelayedCaller: ({ _meta }) => (isObject(_meta) ? (_meta[key] as AuthInfo | undefined) : undefined),
  };
}
