import * as linalg from '@predictors/linalg';
import { skewedMatrix, toRows, uniformMatrix } from '../data';
import { type Matrix, type Peer, workload } from '../workload';

type Operands = { A: Matrix; B: Matrix };
type NumpyTs = typeof import('numpy-ts');
type NumpyArray = ReturnType<NumpyTs['array']>;
type MlMatrix = typeof import('ml-matrix');
type Dense = InstanceType<MlMatrix['Matrix']>;

/** One operation in each library that has it. B is converted for a peer only if its function takes it. */
interface Operation {
  ours: (A: linalg.Table, B: linalg.Table) => unknown;
  python: string;
  numpyTs?: (np: NumpyTs, A: NumpyArray, B: NumpyArray) => unknown;
  mlMatrix?: (ml: MlMatrix, A: Dense, B: Dense) => unknown;
}

const OPERATIONS = {
  add: {
    ours: linalg.add,
    python: 'A + B',
    numpyTs: (np, A, B) => np.add(A, B),
    mlMatrix: (ml, A, B) => ml.Matrix.add(A, B),
  },
  transpose: {
    ours: linalg.transpose,
    python: 'A.T.copy()',
    numpyTs: (np, A) => np.transpose(A).copy(),
    mlMatrix: (_, A) => A.transpose(),
  },
  multiply: {
    ours: linalg.multiply,
    python: 'A @ B',
    numpyTs: (np, A, B) => np.matmul(A, B),
    mlMatrix: (_, A, B) => A.mmul(B),
  },
  gram: {
    ours: linalg.gram,
    python: 'A.T @ A',
    numpyTs: (np, A) => np.matmul(np.transpose(A), A),
    mlMatrix: (_, A) => A.gram(),
  },
  norm: {
    ours: linalg.norm,
    python: 'np.linalg.norm(A)',
    numpyTs: (np, A) => np.linalg.norm(A),
    mlMatrix: (_, A) => A.norm('frobenius'),
  },
  squaredDistances: { ours: linalg.squaredDistances, python: 'cdist(A, B, "sqeuclidean")' },
  softargmax: { ours: (A) => linalg.softargmax((A as Matrix).data), python: 'softmax(A)' },
  cholesky: {
    ours: linalg.cholesky,
    python: 'np.linalg.cholesky(A)',
    numpyTs: (np, A) => np.linalg.cholesky(A),
    mlMatrix: (ml, A) => new ml.CholeskyDecomposition(A),
  },
  qr: {
    ours: linalg.qr,
    python: 'np.linalg.qr(A)',
    numpyTs: (np, A) => np.linalg.qr(A),
    mlMatrix: (ml, A) => {
      const { orthogonalMatrix, upperTriangularMatrix } = new ml.QrDecomposition(A);
      return [orthogonalMatrix, upperTriangularMatrix];
    },
  },
  svd: {
    ours: linalg.svd,
    python: 'np.linalg.svd(A, full_matrices=False)',
    numpyTs: (np, A) => np.linalg.svd(A, false),
    mlMatrix: (ml, A) => new ml.SingularValueDecomposition(A),
  },
  eigenSymmetric: {
    ours: linalg.eigenSymmetric,
    python: 'np.linalg.eigh(A)',
    numpyTs: (np, A) => np.linalg.eigh(A),
    mlMatrix: (ml, A) => new ml.EigenvalueDecomposition(A, { assumeSymmetric: true }),
  },
  solve: {
    ours: linalg.solve,
    python: 'np.linalg.solve(A, B)',
    numpyTs: (np, A, B) => np.linalg.solve(A, B),
    mlMatrix: (ml, A, B) => ml.solve(A, B),
  },
  inverse: {
    ours: linalg.inverse,
    python: 'np.linalg.inv(A)',
    numpyTs: (np, A) => np.linalg.inv(A),
    mlMatrix: (ml, A) => ml.inverse(A),
  },
  lstsq: {
    ours: linalg.lstsq,
    python: 'np.linalg.lstsq(A, B)',
    mlMatrix: (ml, A, B) =>
      A.rows < A.columns ? new ml.SingularValueDecomposition(A, { autoTranspose: true }).solve(B) : ml.solve(A, B),
  },
} satisfies Record<string, Operation>;

type Name = keyof typeof OPERATIONS;
/** The peers to time, each with the ratio to reach, or 0 for none. */
type Targets = { native?: number; numpyTs?: number; mlMatrix?: number };

/** Each library starts from its own kind of matrix. */
function large(
  name: Name,
  shape: string,
  data: () => Operands,
  targets: Targets = { native: 0, numpyTs: 2, mlMatrix: 2 },
) {
  const { ours } = OPERATIONS[name] as Operation;
  return workload({
    name: `${name}, ${shape}`,
    data,
    ours:
      ({ A, B }) =>
      () =>
        ours(A, B),
    peers: peersOf(OPERATIONS[name], targets),
  });
}

/** Many calls, in each of which every library starts from `number[][]`. */
function small(name: Name, n: number, data = uniform(n, n, n)) {
  const { ours } = OPERATIONS[name] as Operation;
  const calls = n < 10 ? 10_000 : 500;
  return workload({
    name: `${calls.toLocaleString('en')} of ${name}, ${n} × ${n}, as number[][]`,
    data,
    ours: (operands) => {
      const [A, B] = [operands.A, operands.B].map(toRows);
      return repeat(calls, () => ours(A, B));
    },
    peers: peersOf(OPERATIONS[name], { numpyTs: 2, mlMatrix: 2 }, calls),
  });
}

function peersOf({ python, numpyTs, mlMatrix }: Operation, targets: Targets, calls?: number): Peer<Operands>[] {
  const peers: Peer<Operands>[] = [];
  if ('native' in targets) {
    const imports = 'from scipy.spatial.distance import cdist\nfrom scipy.special import softmax';
    peers.push({
      name: 'NumPy or SciPy, on OpenBLAS',
      target: targets.native,
      python: `${imports}\ndef run(): return ${python}`,
    });
  }
  if (numpyTs && 'numpyTs' in targets) {
    const js = async (operands: Operands) => {
      const np = await import('numpy-ts');
      return peerTask(operands, np, numpyTs, (rows) => np.array(rows), dispose, calls);
    };
    peers.push({ name: 'numpy-ts', target: targets.numpyTs, js });
  }
  if (mlMatrix && 'mlMatrix' in targets) {
    const js = async (operands: Operands) => {
      const ml = await import('ml-matrix');
      return peerTask(
        operands,
        ml,
        mlMatrix,
        (rows) => new ml.Matrix(rows),
        () => {},
        calls,
      );
    };
    peers.push({ name: 'ml-matrix', target: targets.mlMatrix, js });
  }
  return peers;
}

function peerTask<Library, Own>(
  operands: Operands,
  library: Library,
  run: (library: Library, A: Own, B: Own) => unknown,
  convert: (rows: number[][]) => Own,
  release: (value: unknown) => void,
  calls?: number,
): () => unknown {
  const [rowsOfA, rowsOfB] = [operands.A, operands.B].map(toRows);
  if (!calls) {
    const [A, B] = [rowsOfA, rowsOfB].map(convert);
    return () => release(run(library, A, B));
  }
  return repeat(calls, () => {
    const A = convert(rowsOfA);
    const B = run.length > 2 ? convert(rowsOfB) : A;
    const result = run(library, A, B);
    release(result);
    release(A);
    if (B !== A) release(B);
    return result;
  });
}

/** numpy-ts slows down once its heap is full, so its arrays are freed as its manual advises. */
function dispose(value: unknown): void {
  if (typeof value !== 'object' || !value) return;
  if ('dispose' in value) (value as NumpyArray).dispose();
  else Object.values(value).forEach(dispose);
}

function repeat(calls: number, task: () => unknown): () => unknown {
  return () => {
    let result: unknown;
    for (let i = 0; i < calls; i++) result = task();
    return result;
  };
}

/** A of the given shape, and B with as many rows. */
function uniform(rows: number, cols: number, colsOfB = 1) {
  return () => ({ A: uniformMatrix(rows, cols), B: uniformMatrix(rows, colsOfB, 2) });
}

function positiveDefinite(n: number) {
  return () => {
    const { A, B } = uniform(n, n)();
    return { A: linalg.add(linalg.add(A, linalg.transpose(A)), linalg.scale(linalg.identity(n), n)), B };
  };
}

export const workloads = [
  large('multiply', '800 × 800', uniform(800, 800, 800), { native: 0.25, numpyTs: 1.5 }),
  large('qr', '5,000 × 200', uniform(5000, 200), { native: 0.5, numpyTs: 10 }),
  large('svd', '1,000 × 200', uniform(1000, 200), { native: 0.2, mlMatrix: 10 }),
  large('multiply', '1,000 × 1,000 by a vector', uniform(1000, 1000)),
  large('gram', '20,000 × 100', uniform(20_000, 100)),
  large('squaredDistances', '2,000 × 16', uniform(2000, 16, 16)),
  large('cholesky', '600 × 600', positiveDefinite(600)),
  large('eigenSymmetric', '300 × 300', positiveDefinite(300), { native: 0, mlMatrix: 2 }),
  large('solve', '600 × 600', uniform(600, 600)),
  large('inverse', '300 × 300', uniform(300, 300)),
  large('lstsq', '10,000 × 50, skewed', () => ({ A: skewedMatrix(10_000, 50), B: uniformMatrix(10_000, 1, 2) })),
  large('lstsq', '100 × 1,000', uniform(100, 1000)),
  large('add', '1,000 × 1,000', uniform(1000, 1000, 1000)),
  large('transpose', '1,000 × 1,000', uniform(1000, 1000)),
  large('norm', '1,000 × 1,000', uniform(1000, 1000)),
  large('softargmax', '1,000,000', uniform(1_000_000, 1)),
  ...[3, 30].flatMap((n) => [
    small('multiply', n),
    small('solve', n, uniform(n, n)),
    small('inverse', n),
    small('cholesky', n, positiveDefinite(n)),
    small('qr', n),
    small('svd', n),
    small('eigenSymmetric', n, positiveDefinite(n)),
  ]),
];
