import type { ReadOptions } from '@predictors/compare';
import { useState } from 'preact/hooks';
import { Card } from '../../ui/Card';
import { count, formatNumber } from '../../ui/format';
import { Icon } from '../../ui/Icon';
import { useLatest } from '../../ui/useLatest';
import type { Session } from '../analysis/session';
import { ReadingOptions } from '../columns/ReadingOptions';
import { RefusalNotice } from '../columns/RefusalNotice';
import { DropZone } from '../DropZone';
import { Notes } from '../Notes';
import { download } from './download';

export function PredictFile({ session, name }: { session: Session; name: string }) {
  const [file, setFile] = useState<File>();
  const [options, setOptions] = useState<ReadOptions>({});
  const { value, busy } = useLatest(
    async () => file && session.analysis().predictFile(name, file, options),
    [name, file, options],
  );
  const result = value && 'csv' in value ? value : undefined;
  /** Corrections belong to the file that they were made for. */
  function open(chosen: File) {
    setFile(chosen);
    setOptions({});
  }
  return (
    <Card title="Predict a file" class="batch" busy={busy}>
      <DropZone label="Choose new rows" onFile={open}>
        {file ? <span class="name">{file.name}</span> : <span>Drop a second file with the same columns.</span>}
      </DropZone>
      {value && 'problem' in value && <RefusalNotice refusal={value} options={options} onChange={setOptions} />}
      {result && (
        <>
          <div class="scroller">
            <table>
              <thead>
                <tr>
                  <th class="name">{result.table.columns[0].name}</th>
                  <th class="figure">prediction</th>
                  <th class="figure">low</th>
                  <th class="figure">high</th>
                </tr>
              </thead>
              <tbody>
                {result.first.map(({ value, low, high }, i) => (
                  <tr key={i}>
                    <td class="name">{result.table.columns[0].values[i]}</td>
                    {[value, low, high].map((figure) => (
                      <td class="figure">{formatNumber(figure, 4)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <Notes notes={result.notes} />
          <button type="button" class="primary" disabled={busy} onClick={() => download('predictions.csv', result.csv)}>
            <Icon name="download" />
            Download {count(result.table.rows, 'prediction')}
          </button>
        </>
      )}
      {file && <ReadingOptions options={options} onChange={setOptions} />}
    </Card>
  );
}
