import type { EndpointContext } from '../endpoint-context.ts';
import { type HttpResponse, sendHttpError } from '../io.ts';
import { createRandomId } from '../replica-relay.ts';
import { EventStream, formatEvent } from './event-stream.ts';
import type { MessageStream } from './post-exchange.ts';

/** The original response of a stream, or a relay to the one that resumed it, which has an `id`. */
type Reader = Pick<EventStream, 'isCongested' | 'write' | 'end'> & { id?: string };

interface StreamLog {
  sessionId: string;
  /** The most recent events. The last has the sequence number `eventCount`. */
  events: string[];
  eventCount: number;
  /** 0 while the call is running. */
  endTime: number;
  reader: Reader | undefined;
}

const MAX_EVENTS_PER_STREAM = 1000;
const MAX_RETAINED_CHARACTERS = 64 * 1024 * 1024;
const MAX_STREAM_COUNT = 10_000;
/** Sent instead of events when a stream has ended and its client has received all of it, as after a cancellation. */
const UP_TO_DATE = '';
/** `REPLICA.STREAM.SEQUENCE_NUMBER` */
const EVENT_ID = /^([\da-f]{16})\.(\w+)\.(\d+)$/;

/**
 * Lets a handshake-era client resume the stream of a call on any replica.
 * The replica that runs the call retains the events and relays them; each event id names that replica.
 */
export class ResumableStreams {
  readonly #context: EndpointContext;
  readonly #logs = new Map<string, StreamLog>();
  /** The write function of each client that has resumed on this replica, by reader id. */
  readonly #localReaders = new Map<string, (text: string | undefined) => void>();
  #retainedCharacters = 0;
  #openedCount = 0;

  constructor(context: EndpointContext) {
    this.#context = context;
    const { relay, monitor } = context;
    relay.on('frame', ({ reader, text }) => this.#localReaders.get(reader)?.(text));
    relay.on('resume', ({ session, stream, after, reader }, senderId) => {
      const log = this.#logs.get(stream);
      const remoteReader = this.#createRemoteReader(senderId, reader, stream);
      attachReader(log?.sessionId === session ? log : undefined, after, remoteReader);
    });
    relay.on('detach', ({ stream, reader }) => this.#detachReader(stream, reader));
    monitor.onTick((now) => this.#evict(now));
  }

  /** `shouldPrime` sends an event id immediately, so that a call with no output yet can be resumed too. */
  open(sessionId: string, response: HttpResponse, shouldPrime: boolean): MessageStream {
    const streamId = (++this.#openedCount).toString(36);
    const original = new EventStream(this.#context, response);
    const log: StreamLog = { sessionId, events: [], eventCount: 0, endTime: 0, reader: original };
    const idPrefix = `${this.#context.relay.id}.${streamId}`;
    this.#logs.set(streamId, log);
    response.onClose(() => {
      if (log.reader === original) log.reader = undefined;
    });
    if (shouldPrime) original.send('', `${idPrefix}.0`);
    return {
      get isCongested() {
        return log.reader?.isCongested ?? false;
      },
      get hasReader() {
        return log.reader !== undefined;
      },
      send: (json) => this.#append(log, formatEvent(json, `${idPrefix}.${++log.eventCount}`)),
      end() {
        log.endTime = Date.now();
        log.reader?.end();
        log.reader = undefined;
      },
    };
  }

  /** Serves a GET that has a `Last-Event-ID`. Returns false if the id does not belong to the stream of a call. */
  resume(sessionId: string, lastEventId: string, response: HttpResponse): boolean {
    const [, ownerId, streamId = '', sequenceNumber] = EVENT_ID.exec(lastEventId) ?? [];
    if (!ownerId) return false;
    const { relay } = this.#context;
    const target = { stream: streamId, reader: createRandomId(8) };
    let stream: EventStream | undefined;
    const deliver = (text: string | undefined) => {
      if (text !== undefined && text !== UP_TO_DATE) {
        stream ??= new EventStream(this.#context, response);
        stream.onKeepAlive ??= () => relay.trySend(ownerId, 'ping', {}).then(endIfUndelivered);
        stream.write(text);
      } else if (this.#localReaders.delete(target.reader)) {
        if (stream) stream.end();
        // The only status that stops a client from reconnecting without being an error.
        else if (text === UP_TO_DATE) response.send(204);
        else sendHttpError(response, 410, 'The stream has ended, or was lost with the replica that ran it');
      }
    };
    const endIfUndelivered = (isDelivered: boolean) => isDelivered || deliver(undefined);
    this.#localReaders.set(target.reader, deliver);
    const payload = { ...target, session: sessionId, after: Number(sequenceNumber) };
    void relay.trySend(ownerId, 'resume', payload).then(endIfUndelivered);
    response.onClose(
      () => this.#localReaders.delete(target.reader) && relay.trySend(ownerId, 'detach', target),
    );
    return true;
  }

  #append(log: StreamLog, event: string): void {
    log.reader?.write(event);
    log.events.push(event);
    this.#retainedCharacters += event.length;
    if (log.events.length > MAX_EVENTS_PER_STREAM)
      this.#retainedCharacters -= log.events.shift()?.length ?? 0;
    if (this.#retainedCharacters > MAX_RETAINED_CHARACTERS) this.#evict(Date.now());
  }

  #detachReader(streamId: string, readerId: string): void {
    const log = this.#logs.get(streamId);
    if (log?.reader?.id === readerId) log.reader = undefined;
  }

  #createRemoteReader(replicaId: string, readerId: string, streamId: string): Reader {
    const forward = async (text?: string) => {
      const isDelivered = await this.#context.relay.trySend(replicaId, 'frame', { reader: readerId, text });
      if (!isDelivered) this.#detachReader(streamId, readerId);
    };
    return { id: readerId, isCongested: false, write: forward, end: () => forward() };
  }

  /** Discards the streams that ended over `resumeMs` ago, and the oldest events while too many are retained. */
  #evict(now: number): void {
    for (const [streamId, { endTime, events }] of this.#logs) {
      const isExpired = now - endTime > this.#context.resumeMs || this.#logs.size > MAX_STREAM_COUNT;
      if (!(endTime > 0 && isExpired) && this.#retainedCharacters <= MAX_RETAINED_CHARACTERS / 2) continue;
      for (const event of events.splice(0)) this.#retainedCharacters -= event.length;
      if (endTime > 0) this.#logs.delete(streamId);
    }
  }
}

/** Sends `reader` the events after `sequenceNumber`, and makes it the stream's reader if the call is still running. */
function attachReader(log: StreamLog | undefined, sequenceNumber: number, reader: Reader): void {
  const missedCount = (log?.eventCount ?? 0) - sequenceNumber;
  const missedEvents = log && missedCount > 0 ? log.events.slice(-missedCount) : [];
  const isRunning = log?.endTime === 0;
  if (isRunning || missedEvents.length > 0) reader.write(`: resumed\n\n${missedEvents.join('')}`);
  else if (log && missedCount === 0) reader.write(UP_TO_DATE);
  if (isRunning) {
    log.reader?.end();
    log.reader = reader;
  } else reader.end();
}
