import { type Command, InvalidArgumentError } from 'commander';

/** Adds the flags of `ReadOptions`. */
export function withReadOptions(command: Command): Command {
  return command
    .option('--drop <A,B>', 'leave these columns out', addItems)
    .optionsGroup('Reading the file:')
    .option('--missing <A,B>', 'more marks for a missing value, such as -999', addItems)
    .option('--number <A,B>', 'read these columns as numbers; other cells become missing', addItems)
    .option('--date <A,B>', 'read these columns as dates; other cells become missing', addItems)
    .option('--text <A,B>', 'read these columns as categories', addItems)
    .option('--decimal <point|comma>', 'the decimal mark, where 1,234 could be either')
    .option('--date-order <dmy|mdy|ymd>', 'the order, where 03/04/2020 could be either')
    .option('--header <row>', 'the row that holds the names, from 1, or 0 for none', readRowNumber)
    .option('--delimiter <character>', 'what parts the cells: a character, "tab" or "space"')
    .option('--encoding <name>', 'the text encoding, such as utf-8 or windows-1252')
    .option('--sheet <name>', 'the sheet of a workbook');
}

/** Runs a command. A failure is one line on standard error, and a status of 1. */
export async function run(command: Command): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    await command.showSuggestionAfterError(false).parseAsync();
  } catch (error) {
    console.error((error as Error).message.replace(/\s*\n\s*/g, ' '));
    process.exitCode = 1;
  }
}

function addItems(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(',').filter(Boolean)];
}

function readRowNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 0.');
  return Number(text);
}
