import type { PACKAGES } from './packages';

type Packages = typeof PACKAGES;

/** A call of a package's export, as data. The worker runs it and the code panel prints it, so the two cannot differ. */
export interface Recipe {
  readonly from: keyof Packages;
  readonly name: string;
  readonly args: readonly unknown[];
}

/** A learner, and for a network the epoch at which its training is paused. */
export interface Job {
  readonly recipe: Recipe;
  readonly epoch?: number;
}

export function call<From extends keyof Packages>(
  from: From,
  name: keyof Packages[From] & string,
  ...args: unknown[]
): Recipe {
  return { from, name, args };
}

export function isRecipe(value: unknown): value is Recipe {
  return typeof value === 'object' && value !== null && 'args' in value;
}
