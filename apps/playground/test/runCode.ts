import { PACKAGES } from '../src/explore/fitting/packages';

/** Runs a module from a code panel, and gives what it prints. `file` is what it finds if it reads one. */
export function runCode(code: string, file = ''): unknown {
  const script = code.replace(
    /^import (?:\* as )?(.*) from '(?:@predictors\/|node:)(\w+)';$/gm,
    'const $1 = modules.$2;',
  );
  let printed: unknown;
  const log = (value: unknown) => {
    printed = value;
  };
  new Function('modules', 'console', script)({ ...PACKAGES, fs: { readFileSync: () => file } }, { log });
  return printed;
}
