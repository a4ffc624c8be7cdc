import type { DoctorResult } from '../model/doctor-result.ts';
import { proseBlock } from './detail.ts';
import { paragraphs, type Screen } from './screen.ts';
import { table } from './table.ts';
import { escapeLine } from './text.ts';

export function renderDoctor({ languages, measurements }: DoctorResult, screen: Screen): string {
  const { bold, dim, green, red, yellow } = screen.colours;
  const paints = { works: green, missing: yellow, broken: red, untested: dim };
  const rows = languages.map(({ id, name, status, version, judgeVersion }) => [
    escapeLine(id),
    escapeLine(name),
    paints[status](status),
    version ?? '',
    judgeVersion ?? dim('not known'),
  ]);
  return paragraphs([
    table([['id', 'language', 'status', 'here', 'on Baekjoon'].map(bold), ...rows]),
    languages.flatMap(({ id, message }) => proseBlock(`${escapeLine(id)} `, message ?? undefined, screen)),
    table(
      measurements.map(({ name, available, remedy }) => [
        `${available ? green('✓') : yellow('✗')} ${name}`,
        remedy ?? '',
      ]),
    ),
  ]);
}
