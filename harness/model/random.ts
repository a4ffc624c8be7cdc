/** Seeded randomness. Ranges include both ends. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  float(): number;
  int(least: number, most: number): number;
  bigint(least: bigint, most: bigint): bigint;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}
