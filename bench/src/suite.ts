/**
 * A `candidate` is what a target applies to, and is compared with the best `peer`. A `reference` is compared only when
 * a row names it as its baseline: the runtime alone, or a smaller input.
 */
export type Role = 'candidate' | 'peer' | 'reference';

export interface Subject {
  name: string;
  role: Role;
  /** The subject is not installed on this machine. */
  absent?: boolean;
}

/** One subject's measured value. Lower is better; `null` means that the subject does not support the benchmark. */
export interface Figure extends Subject {
  value: number | null;
}

export interface Target {
  /** `ratio` limits the candidate's value divided by the baseline's; `value` limits the value, in the row's unit. */
  kind: 'ratio' | 'value';
  limit: number;
  /** The value must be below `limit`, not equal to it. */
  strict?: boolean;
}

export interface Row {
  /** The heading of the table that contains the row, if not the suite's main table. */
  table?: string;
  label: string;
  unit: string;
  figures: Figure[];
  /** The name of the subject to compare with. Defaults to the best peer. */
  baseline?: string;
  target?: Target;
}

/** The `suite` export of each file in `suites/`. The file name is the suite name. */
export interface Suite {
  /** The measurement method, printed above the table. */
  method: string;
  /** Rejects if any subject returns an incorrect result. */
  run(): Promise<Row[]>;
}

export interface SuiteResult {
  name: string;
  method: string;
  rows: Row[];
}
