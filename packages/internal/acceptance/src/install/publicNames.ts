/** What each package exports, besides `load` and the `…Model` and `…Transform` exports that rebuild saved models. */
export const PUBLIC_NAMES: Record<string, string> = {
  linalg: `matrix zeros identity toRows transpose add subtract scale multiply gram dot norm cholesky qr svd eigenSymmetric
    solve inverse lstsq rank squaredDistances softargmax softargmin logSumExp`,
  features: `pipeline concat columns passthrough encode wordCounts impute dropMissing constant standardize polynomial rbf
    fourier spline map embed transformTarget`,
  linear: `leastSquares ridge lasso elasticNet trend curveFit kernelRidge leastAbsolute quantile huber minimax tukey
    regression gaussianMixture leastSquaresStream summary intervals terms sensitivity`,
  neighbors: 'knn softNeighbors nadarayaWatson localLinear loess clustered neighborIndex',
  trees: 'tree forest boosting mergeForests describeTree treeNodes importances contributions fromLightGBM fromXGBoost',
  nn: 'mlp activations',
  selection: `mse rmse mae maxError r2 pinball trainTestSplit kFold leaveOneOut groupKFold timeSeriesSplit crossValidate
    tuned selectByPenalty compare average bagging conformal permutationImportance fitAsync`,
};
