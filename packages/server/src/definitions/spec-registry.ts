import { SpecError } from '@mcpkit/schema';
import { ErrorCode, RpcError } from '@mcpkit/wire';

/** Tools, resources or prompts by key, in insertion order. A descriptor is a spec as clients see it in a list. */
export class SpecRegistry<Spec, Descriptor> {
  readonly #entries = new Map<string, { spec: Spec; insertionIndex: number; descriptor?: Descriptor }>();
  readonly #kind: string;
  readonly #describe: (spec: Spec) => Descriptor;
  #insertionCount = 0;

  constructor(kind: string, describe: (spec: Spec) => Descriptor) {
    this.#kind = kind;
    this.#describe = describe;
  }

  get size(): number {
    return this.#entries.size;
  }

  get(key: string): Spec | undefined {
    return this.#entries.get(key)?.spec;
  }

  /** Throws error -32602 for an unknown `key`. */
  getOrThrow(key: string): Spec {
    const spec = this.get(key);
    if (spec) return spec;
    throw new RpcError(ErrorCode.InvalidParams, `Unknown ${this.#kind}: ${key.slice(0, 200)}`, { name: key });
  }

  getDescriptor(key: string): Descriptor | undefined {
    const entry = this.#entries.get(key);
    if (entry) entry.descriptor ??= this.#describe(entry.spec);
    return entry?.descriptor;
  }

  getAll(): Spec[] {
    return Array.from(this.#entries.values(), ({ spec }) => spec);
  }

  add(key: string, spec: Spec): void {
    if (this.#entries.has(key))
      throw new SpecError(`${this.#kind} "${key}": duplicate; rename it, or remove the first`);
    this.#entries.set(key, { spec, insertionIndex: ++this.#insertionCount });
  }

  remove(key: string): boolean {
    return this.#entries.delete(key);
  }

  /** A cursor identifies the last entry returned, so a change between pages neither skips nor repeats another. */
  getPage(cursor: string | undefined, pageSize: number): { items: Descriptor[]; nextCursor?: string } {
    const lastIndex = cursor === undefined ? 0 : Number(/^after-(\d+)$/.exec(cursor)?.[1]);
    if (!(lastIndex <= this.#insertionCount))
      throw new RpcError(ErrorCode.InvalidParams, 'Invalid cursor: list again from the start');
    const remaining = [...this.#entries].filter(([, entry]) => entry.insertionIndex > lastIndex);
    const items = remaining.slice(0, pageSize).map(([key]) => this.getDescriptor(key) as Descriptor);
    if (remaining.length <= pageSize) return { items };
    return { items, nextCursor: `after-${remaining[pageSize - 1]?.[1].insertionIndex}` };
  }
}
