import type { ToolSource } from '@mcpkit/agent';
import type { JsonObject } from '@mcpkit/wire';

export type Call = { name: string; arguments: JsonObject };
export type Split = 'tune' | 'report';

/** One question, with the server whose tools answer it. */
export interface Case {
  id: string;
  group: string;
  question: string;
  /** If true, only the model's first decision is scored, and the run ends there. */
  firstStepOnly: boolean;
  start(): Promise<{
    server: ToolSource;
    isCorrect(answer: string, calls: Call[]): boolean;
    close(): Promise<void>;
  }>;
}

/** The state of a path: a file whose text matches, a directory, or absent (`null`). */
export type PathState = RegExp | 'directory' | null;

type Task = [question: string, answerPattern: RegExp | null, expectedChanges?: Record<string, PathState>];

/** Tasks, with the files that every task starts from. */
export type TaskSet = { files: Record<string, string>; tasks: Task[] };
