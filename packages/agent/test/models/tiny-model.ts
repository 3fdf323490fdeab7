// Models of a few hundred kilobytes that real servers load. They test the integration, and have no knowledge.
import { encodeGguf, type Tensor } from './gguf.ts';

const WIDTH = 64;
const HIDDEN = 128;
const EOS_TOKEN = 259;
const FIRST_PIECE = 260;

/** When this occurs anywhere in its prompt, a scripted model generates `triggeredReply`. */
export const TRIGGER = '§';
const TRIGGER_TOKEN = 0xa7;

let nextCodePoint = 256;
/** Each byte as GPT-2's vocabulary encodes it. */
const BYTES = Array.from({ length: 256 }, (_, byte) =>
  String.fromCodePoint((byte > 32 && byte < 127) || (byte > 160 && byte !== 173) ? byte : nextCodePoint++),
);

type GetWeight = (matrix: string, row: number, column: number) => number;

function createModel(pieces: string[], getWeight: GetWeight): Buffer {
  const encodedPieces = pieces.map((piece) => [...Buffer.from(piece)].map((byte) => BYTES[byte]).join(''));
  const tokens = [...BYTES, 'ĠĠ', '<|endoftext|>', '<|im_start|>', '<|im_end|>', ...encodedPieces];
  const tensors: Record<string, Tensor> = {};
  const addTensor = (name: string, columns: number, rows: number) => {
    const data = Float32Array.from({ length: columns * rows }, (_, index) =>
      getWeight(name, Math.floor(index / columns), index % columns),
    );
    tensors[`${name}.weight`] = { dimensions: [columns, rows], data };
  };
  for (const name of ['token_embd', 'output']) addTensor(name, WIDTH, tokens.length);
  for (const name of ['q', 'k', 'v', 'output']) addTensor(`blk.0.attn_${name}`, WIDTH, WIDTH);
  for (const name of ['gate', 'up']) addTensor(`blk.0.ffn_${name}`, WIDTH, HIDDEN);
  addTensor('blk.0.ffn_down', HIDDEN, WIDTH);
  for (const name of ['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm']) {
    tensors[`${name}.weight`] = { dimensions: [WIDTH], data: new Float32Array(WIDTH).fill(1) };
  }
  const metadata = {
    'general.architecture': 'llama',
    'general.file_type': 0,
    'llama.context_length': 32_768,
    'llama.embedding_length': WIDTH,
    'llama.block_count': 1,
    'llama.feed_forward_length': HIDDEN,
    'llama.attention.head_count': 2,
    'llama.attention.head_count_kv': 2,
    'llama.rope.dimension_count': WIDTH / 2,
    'llama.vocab_size': tokens.length,
    'llama.attention.layer_norm_rms_epsilon': { float: 1e-5 },
    'llama.rope.freq_base': { float: 10_000 },
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': 'qwen2',
    'tokenizer.ggml.tokens': tokens,
    'tokenizer.ggml.token_type': Int32Array.from(tokens, (_, id) => (id > 256 && id <= EOS_TOKEN ? 3 : 1)),
    'tokenizer.ggml.merges': ['Ġ Ġ'],
    'tokenizer.ggml.bos_token_id': 257,
    'tokenizer.ggml.eos_token_id': EOS_TOKEN,
    'tokenizer.ggml.add_bos_token': false,
  };
  return encodeGguf(metadata, tensors);
}

/**
 * Generates noise, so any structure in its output comes from the grammar. It is biased toward `biasedCharacters`, most
 * toward the last.
 */
export function createRandomModel(seed: number, biasedCharacters = ''): Buffer {
  let state = seed;
  return createModel([], (matrix, row, column) => {
    state = (state * 48_271) % 2_147_483_647;
    if (column === 0 && matrix === 'token_embd') return 1;
    if (column === 0 && matrix === 'output') return biasedCharacters.indexOf(String.fromCharCode(row)) + 1;
    return (state / 2_147_483_647 - 0.5) / 5;
  });
}

/**
 * Generates `reply`, one token per piece, or `triggeredReply` if the prompt contains `TRIGGER`. Pieces must be
 * distinct and longer than one byte.
 */
export function createScriptedModel(reply: string[], triggeredReply: string[] = []): Buffer {
  // A token's embedding is a unit vector in one of these dimensions; each piece has its own. Attention adds TRIGGERED
  // after the trigger.
  const [ORDINARY, IS_TRIGGER, TRIGGERED, PIECES] = [0, 1, 2, 3];
  // The rotary position embedding rotates this dimension of a query the least.
  const STABLE_DIMENSION = 30;
  const pieces = [...reply, ...triggeredReply];
  const lastPieces = [reply.length - 1, pieces.length - 1];
  const getEmbeddingIndex = (token: number) =>
    token >= FIRST_PIECE ? PIECES + token - FIRST_PIECE : token === TRIGGER_TOKEN ? IS_TRIGGER : ORDINARY;

  function getOutputWeight(token: number, dimension: number): number {
    if (token === EOS_TOKEN) return lastPieces.includes(dimension - PIECES) ? 20 : 0;
    if (token === FIRST_PIECE) return dimension === ORDINARY ? 5 : 0;
    // Where a grammar forbids the script, no other piece may win the tie.
    if (token > FIRST_PIECE && dimension === ORDINARY) return -1;
    if (token === FIRST_PIECE + reply.length) return dimension === TRIGGERED ? 10 : 0;
    return token > FIRST_PIECE && dimension === getEmbeddingIndex(token - 1) ? 20 : 0;
  }

  return createModel(pieces, (matrix, row, column) => {
    if (matrix === 'token_embd') return Number(column === getEmbeddingIndex(row));
    if (matrix === 'output') return getOutputWeight(row, column);
    if (matrix === 'blk.0.attn_q') return Number(row === STABLE_DIMENSION);
    if (matrix === 'blk.0.attn_k') return row === STABLE_DIMENSION && column === IS_TRIGGER ? 5 : 0;
    if (matrix === 'blk.0.attn_v') return row === 0 && column === IS_TRIGGER ? 1 / Math.sqrt(WIDTH) : 0;
    return Number(matrix === 'blk.0.attn_output' && row === TRIGGERED && column === 0);
  });
}
