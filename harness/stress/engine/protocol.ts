/** What a hosted program did with an input. `unknown` leaves it to a real process: a hang, a flood, a deep stack. */
export type Outcome = { output: string } | { crash: string } | { unknown: true };

export const UNKNOWN: Outcome = { unknown: true };

/** Run each of these built scripts on each of these inputs. */
export interface HostRequest {
  scripts: readonly string[];
  inputs: readonly string[];
}

/** By input, then by script. */
export type HostReply = Outcome[][];
