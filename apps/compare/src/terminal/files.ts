import { accessSync, constants, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize } from '../table';

export function readTableBytes(path: string): Uint8Array {
  return onFile('read', path, (file) => {
    checkFileSize(statSync(file).size);
    return readFileSync(file);
  });
}

export function readText(path: string): string {
  return onFile('read', path, (file) => readFileSync(file, 'utf8'));
}

export function writeText(path: string, text: string): void {
  onFile('write', path, (file) => writeFileSync(file, text));
}

/** Finds a bad place to write before the long work, and protects the file that is being read. */
export function checkWritable(path: string, input: string): void {
  onFile('write', path, (file) => {
    const [existing, source] = [file, locate(input)].map((each) =>
      statSync(each, { throwIfNoEntry: false, bigint: true }),
    );
    if (existing?.isDirectory()) throw new Error(`Cannot write ${path}: it is a folder.`);
    if (existing && existing.ino === source?.ino && existing.dev === source.dev) {
      throw new Error(`Cannot write ${path}: it is the file being read.`);
    }
    accessSync(existing ? file : dirname(file), constants.W_OK);
  });
}

/** npm runs scripts in the project's root, and keeps the user's own folder in INIT_CWD. */
function locate(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

function onFile<Result>(verb: string, path: string, use: (file: string) => Result): Result {
  try {
    return use(locate(path));
  } catch (error) {
    const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw reason ? new Error(`Cannot ${verb} ${path}: ${reason}.`) : error;
  }
}
