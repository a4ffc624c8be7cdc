export interface LanguageHealth {
  id: string;
  name: string;
  /** `untested` is a language of the user's own, which has no program to test it with. */
  status: 'works' | 'missing' | 'broken' | 'untested';
  version: string | null;
  judgeVersion: string | null;
  message: string | null;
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
  languages: LanguageHealth[];
  measurements: Capability[];
}
