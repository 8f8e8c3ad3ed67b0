import { Presets, SingleBar } from 'cli-progress';
import { Command } from 'commander';
import { type Comparison, compareTable, type ReadOptions, readTable, refit, type Table } from '../index';
import { quote } from '../table/TableError';
import { run, withReadOptions } from './command';
import { checkWritable, readTableBytes, writeText } from './files';
import { formatJson, formatLeftOut, formatRanking } from './report';

interface Flags extends ReadOptions {
  readonly target: string;
  readonly json?: boolean;
  readonly save?: string;
}

const command = new Command('npm run -s compare --')
  .description('Ranks predictors of one column of a table by 5-fold cross-validation.')
  .usage('<file> --target <name> [options]')
  .argument('<file>', 'CSV, TSV, space-separated text, JSON records or xlsx')
  .requiredOption('--target <name>', 'the column to predict')
  .option('--json', 'print only { rows, targetMean, columns, table } as JSON')
  .option('--save <model.json>', 'write the winner, refitted on all rows, for "npm run -s predict"')
  .action(async (file: string, { target, json, save, ...readOptions }: Flags) => {
    if (readOptions.drop?.includes(target)) throw new Error(`The target ${quote(target)} is also listed in --drop.`);
    if (save !== undefined) checkWritable(save, file);
    const table = await readTable(readTableBytes(file), readOptions);
    const comparison = compareWithBar(table, target);
    console.log(json ? formatJson(comparison) : formatRanking(comparison));

    const tell = json ? console.error : console.log;
    for (const note of [...formatLeftOut(comparison.leftOut), ...table.notes, ...comparison.notes]) tell(note);
    if (save !== undefined) {
      writeText(save, JSON.stringify(refit(comparison)));
      tell(`Saved ${comparison.table[0].name} to ${save}.`);
    }
  });

/** The bar draws on standard error, and only if that is a terminal. */
function compareWithBar(table: Table, target: string): Comparison {
  const bar = new SingleBar(
    { format: '{bar} {percentage}%  {current}', clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(1, 0, { current: '' });
  try {
    return compareTable(table, target, { onProgress: ({ fraction, current }) => bar.update(fraction, { current }) });
  } finally {
    bar.stop();
  }
}

await run(withReadOptions(command));
