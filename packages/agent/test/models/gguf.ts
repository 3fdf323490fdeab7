export type MetadataValue = number | boolean | string | string[] | Int32Array | { float: number };
/** The first dimension varies fastest. */
export type Tensor = { dimensions: number[]; data: Float32Array };

const ALIGNMENT = 32;
const TYPE = { u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9 };

const toBuffer = (array: Uint32Array | Int32Array | Float32Array | BigUint64Array) =>
  Buffer.from(array.buffer);
const encodeU32 = (value: number) => toBuffer(Uint32Array.of(value));
const encodeU64 = (value: number) => toBuffer(BigUint64Array.of(BigInt(value)));
const encodeString = (value: string) =>
  Buffer.concat([encodeU64(Buffer.byteLength(value)), Buffer.from(value)]);
const padToAlignment = (data: Buffer) =>
  Buffer.concat([data], Math.ceil(data.length / ALIGNMENT) * ALIGNMENT);

function encodeValue(value: MetadataValue): Buffer[] {
  if (typeof value === 'number') return [encodeU32(TYPE.u32), encodeU32(value)];
  if (typeof value === 'boolean') return [encodeU32(TYPE.bool), Buffer.of(Number(value))];
  if (typeof value === 'string') return [encodeU32(TYPE.string), encodeString(value)];
  if ('float' in value) return [encodeU32(TYPE.f32), toBuffer(Float32Array.of(value.float))];
  if (Array.isArray(value))
    return [
      encodeU32(TYPE.array),
      encodeU32(TYPE.string),
      encodeU64(value.length),
      ...value.map(encodeString),
    ];
  return [encodeU32(TYPE.array), encodeU32(TYPE.i32), encodeU64(value.length), toBuffer(value)];
}

/** A GGUF file of version 3, with every tensor in 32-bit floats. */
export function encodeGguf(metadata: Record<string, MetadataValue>, tensors: Record<string, Tensor>): Buffer {
  const header = [
    Buffer.from('GGUF'),
    encodeU32(3),
    encodeU64(Object.keys(tensors).length),
    encodeU64(Object.keys(metadata).length),
  ] as Buffer[];
  for (const [key, value] of Object.entries(metadata)) header.push(encodeString(key), ...encodeValue(value));
  const blocks: Buffer[] = [];
  let offset = 0;
  for (const [name, { dimensions, data }] of Object.entries(tensors)) {
    header.push(
      encodeString(name),
      encodeU32(dimensions.length),
      ...dimensions.map(encodeU64),
      encodeU32(0),
      encodeU64(offset),
    );
    const block = padToAlignment(toBuffer(data));
    blocks.push(block);
    offset += block.length;
  }
  return Buffer.concat([padToAlignment(Buffer.concat(header)), ...blocks]);
}
