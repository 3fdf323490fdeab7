// Built as CommonJS: `require` is the one way to load on first use, synchronously, that bundlers follow.
import type { Ajv, Options } from 'ajv';

export function createAjv(dialect: 'draft-07' | '2020-12', options: Options): Ajv {
  const Dialect: typeof Ajv =
    dialect === 'draft-07' ? require('ajv').Ajv : require('ajv/dist/2020.js').Ajv2020;
  return new Dialect(options);
}

export function addFormats(ajv: Ajv): void {
  require('ajv-formats').default(ajv, { keywords: false });
}
