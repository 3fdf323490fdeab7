import type { CallToolResult } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { asObject } from '../json.ts';
import type { EncodedImage, Message } from '../provider.ts';

const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;
const IMAGE_TYPE = /^image\/[\w.+-]+$/;
/** The formats that model APIs take. */
const MODEL_IMAGE_TYPE = /^image\/(?:png|jpeg|gif|webp)$/;

function isEncodedImage(value: unknown): value is EncodedImage {
  if (!isObject(value)) return false;
  const { data, mimeType } = value;
  return (
    typeof data === 'string' && typeof mimeType === 'string' && BASE64.test(data) && IMAGE_TYPE.test(mimeType)
  );
}

/** Validates and copies `value`. `path` names it in the `TypeError`. */
export function parseImages(value: unknown, path: string): { images?: EncodedImage[] } {
  if (value === undefined) return {};
  if (!Array.isArray(value)) throw new TypeError(`${path} must be an array of { data, mimeType }.`);
  const images = value.map((image, index) => {
    if (isEncodedImage(image)) return { data: image.data, mimeType: image.mimeType };
    throw new TypeError(
      `${path}[${index}] must have data in base64, without a "data:" prefix, and a mimeType such as "image/png".`,
    );
  });
  return images.length > 0 ? { images } : {};
}

/** Separates the images that a model can take from the rest of `result`. */
export function extractImages(result: CallToolResult): { rest: CallToolResult; images: EncodedImage[] } {
  const images: EncodedImage[] = [];
  const content = (result.content ?? []).filter((block) => {
    const isBlob = block.type === 'resource' && 'blob' in block.resource;
    const { mimeType, data, blob } = asObject(isBlob ? block.resource : block);
    const image = { data: data ?? blob, mimeType };
    if (!isEncodedImage(image) || !MODEL_IMAGE_TYPE.test(image.mimeType)) return true;
    images.push(image);
    return false;
  });
  return { rest: { ...result, content }, images };
}

export function getImages(message: Message): readonly EncodedImage[] {
  return (message.role !== 'assistant' && message.images) || [];
}

/** `message` with a placeholder in its text for each image. */
export function omitImages(message: Message): Message {
  if (message.role === 'assistant' || !message.images) return message;
  const { images, ...rest } = message;
  const placeholders = images.map(({ mimeType }) => `[image (${mimeType}), not shown]`);
  return { ...rest, text: [rest.text || [], placeholders].flat().join('\n') };
}
