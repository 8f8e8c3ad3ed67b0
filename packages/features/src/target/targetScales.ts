export type TargetScale = 'log' | 'log1p' | 'sqrt' | 'logit' | 'standardize';

interface Scale {
  readonly forward: (y: number) => number;
  /** Always lands in the domain, whatever the inner model predicts. */
  readonly inverse: (z: number) => number;
  readonly domain: string;
}

/** ψ and its inverse. `forward` is not finite outside the domain. Standardising adds a shift and a scale. */
export const targetScales: Readonly<Record<TargetScale, Scale>> = {
  log: { forward: (y) => Math.log(y), inverse: (z) => bounded(Math.exp(z)), domain: 'above 0' },
  log1p: { forward: (y) => (y < 0 ? NaN : Math.log1p(y)), inverse: (z) => bounded(Math.expm1(z)), domain: '0 or more' },
  sqrt: { forward: (y) => Math.sqrt(y), inverse: (z) => bounded(z * Math.abs(z)), domain: '0 or more' },
  logit: {
    forward: (y) => Math.log(y / (1 - y)),
    inverse: (z) => 1 / (1 + Math.exp(-z)),
    domain: 'above 0 and below 1',
  },
  standardize: { forward: (y) => y, inverse: (z) => z, domain: 'finite' },
};

function bounded(y: number): number {
  return Math.min(Math.max(y, 0), Number.MAX_VALUE);
}
