export interface Progress {
  /** From 0 to 1. */
  fraction: number;
  label: string;
}

export type OnProgress = (progress: Progress) => void;
