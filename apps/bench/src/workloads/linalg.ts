import * as linalg from '@predictors/linalg';
import { skewedMatrix, toRows, uniformMatrix } from '../data';
import { type Matrix, type Peer, workload } from '../workload';

type Operands = { A: Matrix; B: Matrix };
type NumpyTs = typeof import('numpy-ts');
type NumpyArray = ReturnType<NumpyTs['array']>;
type MlMatrix = typeof import('ml-matrix');
type Dense = InstanceType<MlMatrix['Matrix']>;

const python = (name: string, expression: string, target?: number): Peer<Operands> => ({
  name,
  target,
  python: `from scipy.spatial.distance import cdist\ndef run(): return ${expression}`,
});

const numpyTs = (run: (np: NumpyTs, A: NumpyArray, B: NumpyArray) => unknown, target?: number): Peer<Operands> => ({
  name: 'numpy-ts',
  target,
  js: async (operands) => {
    const np = await import('numpy-ts');
    const [A, B] = [operands.A, operands.B].map((operand) => np.array(toRows(operand)));
    return () => run(np, A, B);
  },
});

const mlMatrix = (run: (ml: MlMatrix, A: Dense, B: Dense) => unknown, target?: number): Peer<Operands> => ({
  name: 'ml-matrix',
  target,
  js: async (operands) => {
    const ml = await import('ml-matrix');
    const [A, B] = [operands.A, operands.B].map((operand) => new ml.Matrix(toRows(operand)));
    return () => run(ml, A, B);
  },
});

function operation(
  name: string,
  data: () => Operands,
  run: (A: Matrix, B: Matrix) => unknown,
  peers: Peer<Operands>[],
) {
  return workload({ name, data, ours: (operands) => () => run(operands.A, operands.B), peers });
}

/** A of the given shape, and B with as many rows. */
const uniform =
  (rows: number, cols: number, colsOfB = 1) =>
  () => ({
    A: uniformMatrix(rows, cols),
    B: uniformMatrix(rows, colsOfB, 2),
  });

const positiveDefinite = (n: number) => () => {
  const { A, B } = uniform(n, n)();
  return { A: linalg.add(linalg.add(A, linalg.transpose(A)), linalg.scale(linalg.identity(n), n)), B };
};

function repeat(task: () => unknown): unknown {
  for (let i = 1; i < 10_000; i++) task();
  return task();
}

export const workloads = [
  operation('multiply, 800 × 800', uniform(800, 800, 800), linalg.multiply, [
    python('OpenBLAS', 'A @ B', 0.25),
    numpyTs((np, A, B) => np.matmul(A, B), 1.5),
  ]),
  operation('qr, 5,000 × 200', uniform(5000, 200), linalg.qr, [
    python('LAPACK', 'np.linalg.qr(A)', 0.5),
    numpyTs((np, A) => np.linalg.qr(A), 10),
  ]),
  operation('svd, 1,000 × 200', uniform(1000, 200), linalg.svd, [
    python('LAPACK', 'np.linalg.svd(A, full_matrices=False)', 0.2),
    mlMatrix((ml, A) => new ml.SingularValueDecomposition(A), 10),
  ]),
  workload({
    name: 'multiply, 300 × 300, as number[][]',
    data: uniform(300, 300, 300),
    ours: (operands) => {
      const [A, B] = [operands.A, operands.B].map(toRows);
      return () => linalg.multiply(A, B);
    },
    peers: [python('OpenBLAS', 'A @ B'), numpyTs((np, A, B) => np.matmul(A, B)), mlMatrix((_, A, B) => A.mmul(B))],
  }),
  operation('10,000 of multiply, 4 × 4', uniform(4, 4, 4), (A, B) => repeat(() => linalg.multiply(A, B)), [
    python('NumPy', '[A @ B for _ in range(10000)]'),
    numpyTs((np, A, B) => repeat(() => np.matmul(A, B))),
    mlMatrix((_, A, B) => repeat(() => A.mmul(B))),
  ]),
  operation('gram, 50,000 × 100', uniform(50_000, 100), linalg.gram, [
    python('OpenBLAS', 'A.T @ A'),
    numpyTs((np, A) => np.matmul(np.transpose(A), A)),
  ]),
  operation('squaredDistances, 2,000 × 16', uniform(2000, 16, 16), linalg.squaredDistances, [
    python('SciPy cdist', 'cdist(A, B, "sqeuclidean")'),
  ]),
  operation('cholesky, 1,000 × 1,000', positiveDefinite(1000), linalg.cholesky, [
    python('LAPACK', 'np.linalg.cholesky(A)'),
    numpyTs((np, A) => np.linalg.cholesky(A)),
    mlMatrix((ml, A) => new ml.CholeskyDecomposition(A)),
  ]),
  operation('eigenSymmetric, 400 × 400', positiveDefinite(400), linalg.eigenSymmetric, [
    python('LAPACK', 'np.linalg.eigh(A)'),
    mlMatrix((ml, A) => new ml.EigenvalueDecomposition(A, { assumeSymmetric: true })),
  ]),
  operation('solve, 1,000 × 1,000', uniform(1000, 1000), linalg.solve, [
    python('LAPACK', 'np.linalg.solve(A, B)'),
    numpyTs((np, A, B) => np.linalg.solve(A, B)),
    mlMatrix((ml, A, B) => ml.solve(A, B)),
  ]),
  operation('10,000 of solve, 6 × 6', uniform(6, 6), (A, B) => repeat(() => linalg.solve(A, B)), [
    python('NumPy', '[np.linalg.solve(A, B) for _ in range(10000)]'),
    numpyTs((np, A, B) => repeat(() => np.linalg.solve(A, B))),
    mlMatrix((ml, A, B) => repeat(() => ml.solve(A, B))),
  ]),
  operation(
    'lstsq, 20,000 × 50, skewed',
    () => ({ A: skewedMatrix(20_000, 50), B: uniformMatrix(20_000, 1, 2) }),
    (A, B) => linalg.lstsq(A, B),
    [python('LAPACK', 'np.linalg.lstsq(A, B)'), mlMatrix((ml, A, B) => ml.solve(A, B))],
  ),
  operation('lstsq, 200 × 2,000', uniform(200, 2000), (A, B) => linalg.lstsq(A, B), [
    python('LAPACK', 'np.linalg.lstsq(A, B)'),
    mlMatrix((ml, A, B) => new ml.SingularValueDecomposition(A, { autoTranspose: true }).solve(B)),
  ]),
];
