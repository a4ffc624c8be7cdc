export interface LanguageHealth {
  id: string;
  name: string;
  /** `untested` is a language of the user's own, which has no program to test it with. */
  status: 'works' | 'missing' | 'broken' | 'untested';
  version: string | null;
  judgeVersion: string | null;
  message: string | null;
}

/** One of a judge's languages, beside this machine's. */
export interface LanguageFit {
  id: string;
  name: string;
  version: string | null;
  judgeVersion: string | null;
  /** How this machine falls short of the judge, if it does. */
  shortfall: string | null;
}

export interface JudgeFit {
  id: string;
  name: string;
  /** Where the judge's rules come from, and when they held. */
  source: string;
  date: string;
  languages: LanguageFit[];
}

export interface Capability {
  name: string;
  available: boolean;
  /** How to get it, if it is not available. */
  remedy: string | null;
}

export interface DoctorResult {
  version: 1;
  /** False if a language is installed and fails its self-test. */
  ok: boolean;
  /** As the default judge builds them. */
  languages: LanguageHealth[];
  judges: JudgeFit[];
  measurements: Capability[];
}
