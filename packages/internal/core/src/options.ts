import { fail, isList, show } from './errors';

/** What a setting must be. A value of another `type` is a TypeError, and one that fails `test` a RangeError. */
export interface Rule {
  readonly type: string;
  readonly expected: string;
  readonly test?: (value: never) => boolean;
}

export function checkValue(caller: string, name: string, value: unknown, { type, expected, test }: Rule): void {
  const typed = typeof value === type;
  if (typed && (!test || test(value as never))) return;
  fail(caller, `${name} must be ${expected}, not ${show(value)}`, typed ? RangeError : TypeError);
}

/** Refuses unknown and bad options. `undefined` is an option left out; a rule of 0 leaves the check to the caller. */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options | undefined = {} as Options,
  rules: { readonly [Name in keyof Options]-?: Rule | 0 },
): Options {
  if (typeof options !== 'object' || !options || isList(options)) {
    fail(caller, `options must be an object, not ${show(options)}`, TypeError);
  }
  for (const name in options) {
    if (!Object.hasOwn(rules, name)) {
      fail(caller, `unknown option ${show(name)}; it takes ${Object.keys(rules).join(', ') || 'none'}`, TypeError);
    }
    const rule: Rule | 0 = rules[name];
    if (rule && options[name] !== undefined) checkValue(caller, name, options[name], rule);
  }
  return options;
}

export const flag: Rule = { type: 'boolean', expected: 'true or false' };
export const text: Rule = { type: 'string', expected: 'a string' };
export const callback: Rule = { type: 'function', expected: 'a function' };
export const finite: Rule = { type: 'number', expected: 'a finite number', test: (x: number) => Number.isFinite(x) };
export const integer: Rule = {
  type: 'number',
  expected: 'a whole number',
  test: (x: number) => Number.isSafeInteger(x),
};
export const positive: Rule = {
  type: 'number',
  expected: 'a finite number above 0',
  test: (x: number) => x > 0 && x < Infinity,
};
export const nonNegative: Rule = {
  type: 'number',
  expected: 'a finite number, 0 or more',
  test: (x: number) => x >= 0 && x < Infinity,
};
export const openFraction: Rule = {
  type: 'number',
  expected: 'above 0 and below 1',
  test: (x: number) => x > 0 && x < 1,
};
export const fraction: Rule = {
  type: 'number',
  expected: 'above 0 and at most 1',
  test: (x: number) => x > 0 && x <= 1,
};

// Call the rule makers inside a function: a call at the top of a module cannot be shaken out of a bundle.
export function wholeNumber(least: number, most = Infinity): Rule {
  return {
    type: 'number',
    expected: `a whole number from ${least}${most < Infinity ? ` to ${most}` : ' up'}`,
    test: (x: number) => Number.isSafeInteger(x) && x >= least && x <= most,
  };
}

export function oneOf(...choices: readonly string[]): Rule {
  return { type: 'string', expected: `one of "${choices.join('", "')}"`, test: (x) => choices.includes(x) };
}

export function listOf(item: Rule): Rule {
  return {
    type: 'object',
    expected: `a list in which each is ${item.expected}`,
    test: (list: unknown) =>
      isList(list) && Array.from(list).every((x) => typeof x === item.type && (!item.test || item.test(x as never))),
  };
}
