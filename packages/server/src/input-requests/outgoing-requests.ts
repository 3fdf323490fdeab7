import { Refusal } from '@mcpkit/schema';
import type { JsonObject } from '@mcpkit/wire';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';
import type { InputRequest } from './input-requests.ts';

type ParentCall = { send(message: JsonObject): void; onFinish(listener: () => void): void };

/** The requests that were sent to a handshake-era client and have no response yet. */
export class OutgoingRequests {
  readonly #callbacks = new Map<unknown, (response: JsonObject) => void>();
  #isClosed = false;

  /** Sends a request on behalf of `call`, and cancels it if `call` finishes first. */
  send(call: ParentCall, { method, params }: InputRequest): Promise<JsonObject> {
    if (this.#isClosed) throw new Refusal(`${method} failed: the client disconnected`);
    // Unique across replicas, and unguessable by another caller.
    const id = crypto.randomUUID();
    return new Promise((resolve, reject) => {
      this.#callbacks.set(id, ({ result, error }) => {
        if (isObject(result)) resolve(result);
        else reject(new Refusal(`${method} failed: ${getErrorMessage(error)}`));
      });
      call.send({ id, method, params });
      call.onFinish(() => {
        const wasPending = this.settle({ id, error: 'the call has finished' });
        if (wasPending) call.send({ method: 'notifications/cancelled', params: { requestId: id } });
      });
    });
  }

  /** Delivers `response`, and returns whether its request was pending here. */
  settle(response: JsonObject): boolean {
    this.#callbacks.get(response.id)?.(response);
    return this.#callbacks.delete(response.id);
  }

  close(): void {
    this.#isClosed = true;
    for (const id of this.#callbacks.keys()) this.settle({ id, error: 'the client disconnected' });
  }
}
