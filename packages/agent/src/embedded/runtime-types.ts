// The part of node-llama-cpp's API that is used. The package is no dependency, so its own types are unavailable.

export type HistoryItem = { type: 'system' | 'user'; text: string } | { type: 'model'; response: string[] };

export interface Runtime {
  getLlama(options: {
    gpu: 'metal' | false;
    build: 'never';
    skipDownload: true;
    progressLogs: false;
    logLevel: 'error';
    logger(level: string, message: string): void;
  }): Promise<Llama>;
  resolveChatWrapper(model: LlamaModel, options: object): ChatWrapper;
  LlamaGrammarEvaluationState: new (options: { model: LlamaModel; grammar: object }) => object;
}

export interface Llama {
  cpuMathCores: number;
  loadModel(options: { modelPath: string; loadSignal?: AbortSignal }): Promise<LlamaModel>;
  createGrammar(options: { grammar: string }): Promise<object>;
}

export interface LlamaModel {
  trainContextSize: number;
  tokenizer: object;
  detokenize(tokens: number[], specialTokens: boolean, lastTokens: number[]): string;
  createContext(options: { contextSize: number; threads: number }): Promise<{ getSequence(): Sequence }>;
  /** Also frees the model's contexts. */
  dispose(): Promise<void>;
}

export interface Sequence {
  nextTokenIndex: number;
  adaptStateToTokens(tokens: number[], allowShift: boolean): Promise<void>;
  evaluateWithoutGeneratingNewTokens(tokens: number[]): Promise<void>;
  evaluate(
    tokens: number[],
    options: { temperature: number; seed: number; grammarEvaluationState: object },
  ): AsyncIterable<number>;
}

export interface ChatWrapper {
  generateContextState(options: { chatHistory: HistoryItem[] }): {
    contextText: { tokenize(tokenizer: object): number[] };
  };
}
