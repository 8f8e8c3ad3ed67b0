import { useMemo } from 'preact/hooks';
import { CodeCard } from '../code/CodeCard';
import { useLatest } from '../ui/useLatest';
import { createScene, listPoints } from './data/points';
import { SAMPLES } from './data/samples';
import { ErrorCard } from './ErrorCard';
import { workers } from './fitting/workers';
import { writeCode } from './fitting/writeCode';
import { InsideCard } from './inside/InsideCard';
import { LESSONS, lessonLink } from './lessons';
import { Overlays } from './Overlays';
import { PlotCard } from './plot/PlotCard';
import { PREDICTORS } from './predictors';
import { colorOf, jobFor, type State, type Update } from './state';

const FEWEST_POINTS = 2;

export function Explore({ state, update }: { state: State; update: Update }) {
  const { sample, edits, wide, overlays, selected, query } = state;
  const points = useMemo(() => listPoints(SAMPLES[sample], edits), [sample, edits]);
  const scene = useMemo(() => createScene(state, points), [points, wide]);
  const canFit = scene.train.y.length >= FEWEST_POINTS;
  const overlay = overlays[selected];
  const { family } = PREDICTORS[overlay.name];

  const curves = useLatest(async () => {
    const jobs = canFit ? overlays.map((each) => jobFor(each, scene)) : [];
    const fits = await workers.curves.fitCurves(scene, jobs);
    return { sample, wide, overlays, fits };
  }, [scene, overlays]);
  // A result is a moment behind the state, so it is matched to the overlays that are there now.
  const drawn = curves.value?.sample === sample && curves.value.wide === wide ? curves.value : undefined;
  const fits = useMemo(
    () =>
      overlays.map(
        ({ name, color }) => drawn?.fits[drawn.overlays.findIndex((old) => old.name === name && old.color === color)],
      ),
    [drawn, overlays],
  );

  const looked = useLatest(async () => {
    if (!canFit) return undefined;
    const inside = await workers.inside.lookInside(scene, jobFor(overlay, scene), family, [...query]);
    return { sample, scene, query, inside };
  }, [scene, overlay, query]);
  const insight = looked.value?.sample === sample && looked.value.inside.family === family ? looked.value : undefined;

  return (
    <>
      <div class="intro">
        <h1>Regression, fast enough to follow a slider</h1>
        <nav class="lessons" aria-label="Lessons">
          <span>Lessons</span>
          {[...LESSONS].map(([name, { title }]) => (
            <a key={name} href={lessonLink(name)} aria-current={name === state.lesson || undefined}>
              {title}
            </a>
          ))}
        </nav>
      </div>
      <div class="explore" style={{ '--series': colorOf(overlay) }}>
        <PlotCard {...{ state, update, points, fits, insight, canFit }} busy={curves.busy} />
        <Overlays {...{ state, update, fits }} busy={curves.busy} />

        {canFit ? (
          <>
            <div class="panels">
              <ErrorCard {...{ state, update, scene }} fit={fits[selected]} />
              <InsideCard {...{ state, update, insight }} busy={looked.busy} problem={looked.error} />
            </div>
            <CodeCard title="The code for this fit" code={writeCode(scene, jobFor(overlay, scene))} />
          </>
        ) : (
          <p class="card caption waiting">Errors, the model’s inside and its code appear once there are two points.</p>
        )}
      </div>
    </>
  );
}
