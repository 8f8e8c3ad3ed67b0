// Saves each model of the catalogue that has no fixture yet. A fixture stands for a released file, so none is rewritten.
import { existsSync, writeFileSync } from 'node:fs';
import { fitCatalogue } from './catalogue';

for (const [name, specimen] of Object.entries(fitCatalogue())) {
  const file = new URL(`fixtures/${name}.json`, import.meta.url);
  if (existsSync(file)) continue;
  writeFileSync(file, `${JSON.stringify(specimen)}\n`);
  console.log(`Added ${name}.json`);
}
