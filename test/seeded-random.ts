import { createHash } from 'node:crypto';

/** A random generator that produces the same sequence on every run with the same `seed`. */
export function createSeededRandom(seed) {
  let drawCount = 0;
  const nextInt = (limit) =>
    createHash('sha256').update(`${seed}:${drawCount++}`).digest().readUInt32LE() % limit;
  const pickItem = (choices) => choices[nextInt(choices.length)];
  const createList = (minLength, maxLength, createItem) =>
    Array.from({ length: minLength + nextInt(maxLength - minLength + 1) }, createItem);
  return { below: nextInt, pick: pickItem, some: createList };
}

export const createSeeds = (count) => Array.from({ length: count }, (_, seed) => seed);
