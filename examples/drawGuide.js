// Draws the pictures in docs/guide.md: node examples/drawGuide.js
import { writeFileSync } from 'node:fs';
import * as Plot from '@observablehq/plot';
import { concat, fourier, passthrough, pipeline, polynomial, rbf, spline } from '@predictors/features';
import * as linear from '@predictors/linear';
import * as neighbors from '@predictors/neighbors';
import { mlp } from '@predictors/nn';
import * as trees from '@predictors/trees';
import { randomLcg, randomNormal } from 'd3-random';
import { parseHTML } from 'linkedom';

const { leastSquares, ridge } = linear;
const random = randomLcg(1);
const noise = randomNormal.source(random)(0, 0.3);
const x = Array.from({ length: 70 }, () => 10 * random());
const wave = x.map((value) => 0.3 * value + Math.sin(1.3 * value) + noise());
const outliers = x.map((value, i) => 0.4 * value + noise() - (value > 7 && i % 3 === 0 ? 4 : 0));
const grid = Array.from({ length: 281 }, (_, i) => i / 20 - 2);
const powers = [polynomial({ degree: 9 })];
/** @type {(x: number, theta: ArrayLike<number>) => number} */
const curve = (at, theta) => theta[0] * at + Math.sin(theta[1] * at);

/** @type {Record<string, [number[], Record<string, { fit: (x: number[], y: number[]) => { predict: (x: number[]) => Float64Array } }>]>} */
const PICTURES = {
  losses: [
    outliers,
    {
      leastSquares: leastSquares(),
      huber: linear.huber(),
      leastAbsolute: linear.leastAbsolute(),
      tukey: linear.tukey(),
      'quantile, q = 0.9': linear.quantile({ q: 0.9 }),
      minimax: linear.minimax(),
    },
  ],
  penalties: [
    wave,
    {
      'degree 9, ridge, λ = 10': pipeline(powers, ridge({ lambda: 10 })),
      'degree 9, lasso, λ = 0.2': pipeline(powers, linear.lasso({ lambda: 0.2 })),
      'degree 9, elasticNet, λ = 0.2': pipeline(powers, linear.elasticNet({ lambda: 0.2 })),
    },
  ],
  bases: [
    wave,
    {
      'trend, degree 7': linear.trend({ degree: 7 }),
      spline: pipeline([spline()], ridge()),
      rbf: pipeline([rbf()], ridge()),
      '[1, x, RBF]': pipeline([concat([passthrough(), rbf()])], ridge({ unpenalized: [0] })),
      '[1, x, fourier]': pipeline([concat([passthrough(), fourier({ period: (2 * Math.PI) / 1.3 })])], leastSquares()),
      kernelRidge: linear.kernelRidge(),
    },
  ],
  parametric: [
    wave,
    {
      'curveFit, a·x + sin(b·x)': linear.curveFit({ curve, initial: [0, 1.2] }),
      gaussianMixture: linear.gaussianMixture({ components: 5 }),
      mlp: mlp(),
    },
  ],
  neighbors: [
    wave,
    {
      'knn, k = 1': neighbors.knn({ k: 1 }),
      knn: neighbors.knn(),
      softNeighbors: neighbors.softNeighbors(),
      nadarayaWatson: neighbors.nadarayaWatson({ kernel: 'epanechnikov' }),
      localLinear: neighbors.localLinear(),
      loess: neighbors.loess(),
    },
  ],
  trees: [wave, { tree: trees.tree(), forest: trees.forest(), boosting: trees.boosting() }],
};

const { document } = parseHTML('<html></html>');
for (const [name, [y, learners]] of Object.entries(PICTURES)) {
  const panels = Object.entries(learners).map(([title, learner], k) => ({
    title,
    fx: k % 3,
    fy: Math.floor(k / 3),
    fitted: learner.fit(x, y).predict(grid),
  }));
  const plot = Plot.plot({
    document,
    width: 840,
    height: 60 * panels.length,
    axis: null,
    margin: 4,
    style: { background: 'white', color: '#222', fontSize: '13px' },
    y: { domain: [-3, 6] },
    marks: [
      Plot.frame({ stroke: '#ccc' }),
      Plot.dot(x, { x, y, r: 2, fill: '#999' }),
      Plot.line(
        panels.flatMap(({ fitted, ...panel }) => grid.map((at, i) => ({ ...panel, at, fit: fitted[i] }))),
        { x: 'at', y: 'fit', fx: 'fx', fy: 'fy', stroke: '#1c5cd6', strokeWidth: 2, clip: true },
      ),
      Plot.text(panels, { text: 'title', fx: 'fx', fy: 'fy', frameAnchor: 'top-left', dx: 8, dy: 8 }),
    ],
  });
  plot.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  writeFileSync(new URL(`../docs/images/${name}.svg`, import.meta.url), plot.outerHTML.replace(/(?<=\.\d)\d+/g, ''));
}
