import type { SuspicionKind } from '../model/stress-result.ts';
import type { Contestant, Finding } from './evaluation.ts';

/** The first suspicion of each kind about each contestant. An oracle does not report another like it. */
export class Suspicions {
  readonly all: Finding[] = [];

  readonly add = (finding: Finding): void => {
    if (!this.has(finding.contestant, finding.suspicion)) this.all.push(finding);
  };

  has(contestant: Contestant, kind: SuspicionKind | undefined): boolean {
    return this.all.some((known) => known.contestant === contestant && known.suspicion === kind);
  }
}
