import type { ReadOptions } from './types';

/** The ways to settle a doubt, for a page to offer as buttons. Lists in `options` add to those already given. */
export type Question = readonly { readonly label: string; readonly options: ReadOptions }[];

/** A file that cannot be read as it stands. The message is one line, written for the user. */
export class TableError extends Error {
  constructor(
    message: string,
    readonly choices: Question = [],
  ) {
    super(message);
  }
}

/** A user's text as it appears in a message. */
export function quote(text: unknown): string {
  const whole = String(text);
  return JSON.stringify(whole.length > 60 ? `${whole.slice(0, 60)}…` : whole);
}
