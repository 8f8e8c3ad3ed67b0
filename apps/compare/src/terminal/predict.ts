import { Command } from 'commander';
import { applyModel, loadModel, predictionsCsv, type ReadOptions, readNewRows } from '../index';
import { run, withReadOptions } from './command';
import { readTableBytes, readText } from './files';

interface Flags extends ReadOptions {
  readonly intervals?: boolean;
}

const command = new Command('npm run -s predict --')
  .description('Prints the rows of a table as CSV, with a last column of predictions.')
  .usage('<model.json> <file> [options]')
  .argument('<model.json>', 'a model written by "npm run -s compare -- ... --save"')
  .argument('<file>', 'new rows, with the columns that the model was fitted to')
  .option('--intervals', 'add the low and high ends of a 90% prediction interval')
  .action(async (modelFile: string, file: string, { intervals = false, ...readOptions }: Flags) => {
    const model = loadModel(readText(modelFile));
    if (intervals && !model.predictInterval)
      throw new Error(`${modelFile} has no intervals; they need 10 or more rows to fit on.`);
    const table = await readNewRows(readTableBytes(file), model, readOptions);
    const predictions = applyModel(model, table, { intervals });
    for (const note of [...table.notes, ...predictions.notes]) console.error(note);
    process.stdout.write(predictionsCsv(table, predictions));
  });

await run(withReadOptions(command));
