import { isDeepStrictEqual } from 'node:util';
import { getFileEncoding } from '@mcpkit/platform/text-file';
import { UsageError } from '@mcpkit/wire';
import { getNodeValue, type Node } from 'jsonc-parser';

/** Replaces `length` characters at `offset` with `text`. */
interface Splice {
  offset: number;
  length: number;
  text: string;
}

/**
 * The edit that sets `key.name` to `entry` in a JSONC document, or `undefined` if it already has that value.
 * jsonc-parser's `modify` would also reformat the adjacent lines.
 */
export function createEntrySplice(
  source: string,
  root: Node | undefined,
  [key, name]: [string, string],
  entry: object,
  force: boolean,
): Splice | undefined {
  const newline = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  const indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  ';
  const formatJson = (value: unknown, depth: number) =>
    JSON.stringify(value, null, indent).replaceAll('\n', newline + indent.repeat(depth));

  /** Inserts at the start of `parent`, where no other member's comma or comment has to move. */
  function insertMember(parent: Node, depth: number, memberName: string, value: unknown): Splice {
    const [, lineRest = '', lineEnd] =
      /^([ \t]*(?:\/\/[^\r\n]*)?)([\r\n])?/.exec(source.slice(parent.offset + 1)) ?? [];
    const suffix = parent.children?.length ? ',' : lineEnd ? '' : newline + indent.repeat(depth - 1);
    const text = `${newline}${indent.repeat(depth)}${JSON.stringify(memberName)}: ${formatJson(value, depth)}${suffix}`;
    return { offset: parent.offset + 1 + (lineEnd ? lineRest.length : 0), length: 0, text };
  }

  if (!root) {
    const prefix = source === '' || source.endsWith('\n') ? '' : newline;
    const text = prefix + formatJson({ [key]: { [name]: entry } }, 0) + newline;
    return { offset: source.length, length: 0, text };
  }
  if (root.type !== 'object') throw new UsageError('its top-level value is not an object');
  // Of duplicate keys, hosts read the last.
  const findMemberValue = (parent: Node, memberName: string) =>
    parent.children?.findLast((property) => property.children?.[0]?.value === memberName)?.children?.[1];
  const servers = findMemberValue(root, key);
  if (!servers) return insertMember(root, 1, key, { [name]: entry });
  if (servers.type !== 'object') throw new UsageError(`its "${key}" is not an object`);
  const existingEntry = findMemberValue(servers, name);
  if (!existingEntry) return insertMember(servers, 2, name, entry);
  if (isDeepStrictEqual(structuredClone(getNodeValue(existingEntry)), entry)) return undefined;
  if (!force)
    throw new UsageError(`it already has a server "${name}". Pass --force to replace it, or another --name`);
  return { offset: existingEntry.offset, length: existingEntry.length, text: formatJson(entry, 2) };
}

/** Applies a splice of `source` to the `bytes` that it was decoded from, in their encoding. No other byte changes. */
export function applySplice(bytes: Buffer, source: string, { offset, length, text }: Splice): Buffer {
  const encoding = getFileEncoding(bytes);
  const bufferEncoding = encoding === 'utf-8' ? 'utf8' : 'utf16le';
  // Measured from the end, since `source` has no BOM.
  const toByteOffset = (index: number) =>
    bytes.length - Buffer.byteLength(source.slice(index), bufferEncoding);
  const insertedBytes = Buffer.from(text, bufferEncoding);
  return Buffer.concat([
    bytes.subarray(0, toByteOffset(offset)),
    encoding === 'utf-16be' ? insertedBytes.swap16() : insertedBytes,
    bytes.subarray(toByteOffset(offset + length)),
  ]);
}
