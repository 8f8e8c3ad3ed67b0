// What every runtime runs, bundled with the built packages.
import { multiply, svd } from '@predictors/linalg';
import { fitCatalogue, loaders, predictionsOf, type Specimen } from '../models/catalogue';

export interface Report {
  readonly compilesWebAssembly: boolean;
  readonly fitted: Record<string, Specimen>;
  /** For each of the given specimens. */
  readonly predictions: unknown[][];
  /** Of a 20 × 20 product whose entries are all 20. */
  readonly singularValue: number;
}

export function scenario(specimens: Specimen[]): Report {
  const ones = Array.from({ length: 20 }, () => Array(20).fill(1));
  return {
    compilesWebAssembly: compilesWebAssembly(),
    fitted: fitCatalogue(),
    predictions: specimens.map(({ saved, query }) => predictionsOf(loaders.load(saved, loaders), query)),
    singularValue: svd(multiply(ones, ones)).S[0],
  };
}

function compilesWebAssembly(): boolean {
  try {
    return !!new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    return false;
  }
}
