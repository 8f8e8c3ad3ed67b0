import { useEffect, useState } from 'preact/hooks';
import houses from '../../../compare/samples/houses.csv?url';
import cars from '../../node_modules/vega-datasets/data/cars.json?url';
import penguins from '../../node_modules/vega-datasets/data/penguins.json?url';
import { Icon } from '../ui/Icon';
import { Dataset } from './Dataset';
import { DropZone } from './DropZone';

export const COMPARE_LINK = '#compare';

const SAMPLES = [
  { name: 'houses.csv', url: houses, target: 'price', credit: 'made up' },
  { name: 'penguins.json', url: penguins, target: 'Body Mass (g)', credit: 'Gorman and Palmer Station LTER, CC0' },
  { name: 'cars.json', url: cars, target: 'Miles_per_Gallon', credit: 'Ramos and Donoho, StatLib' },
];

/** It stays mounted while hidden, so that a comparison goes on behind Explore. */
export function Compare({ hidden }: { hidden: boolean }) {
  const [source, setSource] = useState<{ id: number; file: File; target?: string }>();
  const open = (file: File, target?: string) => setSource((old) => ({ id: (old?.id ?? 0) + 1, file, target }));

  // A file that misses a drop zone is opened all the same. The browser would leave the page for it.
  useEffect(() => {
    function catchFile(event: DragEvent) {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type !== 'drop' || !file) return;
      open(file);
      location.hash = COMPARE_LINK;
    }
    const stop = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, catchFile, { signal: stop.signal });
    return () => stop.abort();
  }, []);

  return (
    <div class="compare" hidden={hidden}>
      <div class="intro">
        <h1>Which predictor suits your data?</h1>
        <p>Every family is cross-validated on your table and ranked. The file stays on your device.</p>
      </div>
      <div class={source ? 'source' : 'source empty'}>
        <DropZone label={source ? 'Choose another file' : 'Choose a file'} onFile={open}>
          <Icon name="file" />
          <strong>Drop a table here</strong>
          <span>CSV, TSV, text, JSON or xlsx, up to 200 MB</span>
        </DropZone>
        <div class="samples">
          <span>Or try</span>
          {SAMPLES.map(({ name, url, target, credit }) => (
            <button
              key={name}
              type="button"
              onClick={async () => open(new File([await (await fetch(url)).blob()], name), target)}
            >
              <strong>{name}</strong>
              <small>{credit}</small>
            </button>
          ))}
        </div>
      </div>
      {source && <Dataset key={source.id} file={source.file} suggested={source.target} />}
    </div>
  );
}
