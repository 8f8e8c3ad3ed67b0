import { readdirSync, readFileSync } from 'node:fs';
import type { Specimen } from './catalogue';

export function readFixtures(): [name: string, specimen: Specimen][] {
  const folder = new URL('fixtures/', import.meta.url);
  return readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(new URL(name, folder), 'utf8'))]);
}
