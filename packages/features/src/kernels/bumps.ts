export { bumps } from '@predictors/numerics/kernels/parts/bumps';
