interface Lesson {
  readonly title: string;
  readonly text: string;
  /** The rest of its link. */
  readonly scene: string;
}

export const LESSONS = new Map<string, Lesson>(
  Object.entries({
    outliers: {
      title: 'Outliers',
      text: 'Eight stray points drag the squared loss down, and take over the largest-error fit. Absolute and Huber losses give way a little, and Tukey’s ignores them. Drag one further and see which lines follow.',
      scene: `sample=outliers${['squared', 'absolute', 'Huber', 'Tukey', 'largest'].map((loss) => `&fit=line,loss:${loss}`).join('')}`,
    },
    far: {
      title: 'Far from the data',
      text: 'Among the points, the three agree. Beyond them the polynomial flies off, the bumps fade to a constant, and bumps beside a linear basis return to the line.',
      scene: 'sample=wave&wide&fit=polynomial,degree:7&fit=rbf,lambda:1&fit=rbf,lambda:1,far:a+line',
    },
    boundary: {
      title: 'At the boundary',
      text: 'At either end all the neighbours lie on one side, so their average flattens. A local line keeps the slope. Select each and compare their weights.',
      scene: 'sample=slope&fit=kernel,bandwidth:1.4&fit=local,bandwidth:1.4&fit=knn,k:28&query=0.1',
    },
    penalty: {
      title: 'Complexity penalty',
      text: 'Training error falls with every degree, so it cannot choose one. Add the degree itself to the error, and the lowest score is at 3: the cubic that made these points.',
      scene: 'sample=cubic&fit=polynomial,degree:15&fit=polynomial,degree:3&penalized',
    },
    periodic: {
      title: 'A periodic series',
      text: 'The right basis matters. A trend with a few sines and cosines follows every season and carries on into the future; a polynomial with more terms does neither.',
      scene: 'sample=co2&wide&fit=seasons,harmonics:2,degree:2&fit=polynomial,degree:10',
    },
    rho: {
      title: 'Small ρ',
      text: 'Slide ρ to the left. The nearest point takes all the weight, and the soft predictor becomes the staircase of the nearest neighbour.',
      scene: 'sample=few&fit=soft,rho:0.7&fit=knn,k:1',
    },
    network: {
      title: 'Train a network',
      text: 'Press Play. Each unit of the first layer learns one bend, and the later layers combine them into the curve.',
      scene: 'sample=wave&fit=network,epoch:1',
    },
    surface: {
      title: 'Two inputs',
      text: 'With two inputs the fit is a surface. Select each predictor in turn: bumps blend, neighbours tile the plane, and a tree cuts it into rectangles.',
      scene: 'sample=volcano&fit=rbf,sigma:70,lambda:0.01&fit=knn,k:1&fit=tree,depth:6',
    },
  }),
);

export const lessonLink = (name: string) => `#lesson=${name}&${LESSONS.get(name)?.scene}`;
