import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/Icon';
import { EPOCHS } from './predictors';
import { setValues, type Update } from './state';

interface Props {
  /** Which overlay is the network. */
  index: number;
  epoch: number;
  update: Update;
  /** Whether the last epoch asked for has yet to be drawn. */
  busy: boolean;
}

/** Play, step and reset for a network's training. */
export function Transport({ index, epoch, update, busy }: Props) {
  const [playing, setPlaying] = useState(false);
  const goTo = (to: number) => update((state) => setValues(state, index, { epoch: Math.min(EPOCHS, to) }));

  useEffect(() => {
    if (epoch === EPOCHS) setPlaying(false);
    if (!playing || busy || epoch === EPOCHS) return undefined;
    // Playing leaves the selection alone, so that another predictor can be looked at meanwhile.
    const frame = requestAnimationFrame(() =>
      update((state) =>
        state.overlays[index]?.values.epoch === epoch
          ? { ...state, overlays: setValues(state, index, { epoch: epoch + 1 }).overlays }
          : state,
      ),
    );
    return () => cancelAnimationFrame(frame);
  }, [playing, busy, epoch, index]);

  function press(to: number, play = false) {
    goTo(to);
    setPlaying(play);
  }
  return (
    <div class="transport">
      <button type="button" class="primary" onClick={() => press(epoch === EPOCHS ? 1 : epoch, !playing)}>
        <Icon name={playing ? 'pause' : 'play'} />
        {playing ? 'Pause' : 'Play'}
      </button>
      <button type="button" onClick={() => press(epoch + 1)}>
        <Icon name="step" />
        Step
      </button>
      <button type="button" onClick={() => press(1)}>
        <Icon name="reset" />
        Reset
      </button>
    </div>
  );
}
