import type { Comparison, LeftOut } from '../comparison/compareTable';
import { quote } from '../table/TableError';

export function formatJson({ rows, targetMean, columns, table }: Comparison): string {
  return JSON.stringify({
    rows,
    targetMean,
    columns,
    table: table.map(({ name, rmse, r2, seconds }) => ({ name, rmse, r2, seconds })),
  });
}

export function formatRanking({ target, rows, targetMean, columns, table }: Comparison): string {
  const cells = [
    ['', 'predictor', 'RMSE', 'R²', 'seconds'],
    ...table.map(({ name, rmse, r2, seconds }, i) => [
      `${i + 1}`,
      name,
      formatNumber(rmse),
      formatR2(r2),
      seconds.toFixed(2),
    ]),
  ];
  const widths = cells[0].map((_, j) => Math.max(...cells.map((row) => row[j].length)));
  const lines = cells.map((row) =>
    row.map((cell, j) => (j === 1 ? cell.padEnd(widths[j]) : cell.padStart(widths[j]))).join('  '),
  );
  const members = table
    .flatMap((score) => score.members ?? [])
    .map(({ name, share }) => `${Math.round(100 * share)}% ${name}`);
  return [
    `Predicting ${quote(target)} (mean ${formatNumber(targetMean)}) from ${columns.length} ${columns.length === 1 ? 'column' : 'columns'} of ${rows} rows.`,
    'Each row is predicted by a fit that did not see it.',
    '',
    ...lines,
    '',
    `The ensemble is ${new Intl.ListFormat('en-GB').format(members)}.`,
  ].join('\n');
}

/** A sentence for each reason, naming the predictors that it applies to. */
export function formatLeftOut(leftOut: readonly LeftOut[]): string[] {
  return [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
    const names = leftOut.filter((item) => item.reason === reason).map(({ name }) => name);
    return `Left out ${new Intl.ListFormat('en-GB').format(names)}: ${reason}.`;
  });
}

function formatNumber(value: number): string {
  return Math.abs(value) >= 1e4 && Math.abs(value) < 1e15 ? value.toFixed(0) : value.toPrecision(5);
}

function formatR2(value: number): string {
  return value > -1000 ? value.toFixed(4).replace('-0.0000', '0.0000') : value.toExponential(1);
}
