import { checkParameters, checkValue, flag, type Model, oneOf, positive, type VectorModel } from '@predictors/core';
import { type ExampleParameters, exampleRules, type Weighted } from '../examples/examples';
import { createSmootherModel } from './createSmootherModel';
import { KERNELS, type KernelName, type LocalFit } from './smoother';
import { type SortedExamples, sortExamples } from './sortedExamples';
import { createWindows, type Windows } from './windows';

export interface SoftNeighborsSettings {
  readonly rho: number;
  readonly standardize: boolean;
}

export interface KernelSettings {
  readonly bandwidth: number;
  readonly kernel: KernelName;
  readonly standardize: boolean;
}

export interface SoftNeighborsModel extends Model, SoftNeighborsSettings, Weighted {}
export interface VectorSoftNeighborsModel extends VectorModel, SoftNeighborsSettings, Weighted {}
export interface KernelModel extends Model, KernelSettings, Weighted {}
export interface VectorKernelModel extends VectorModel, KernelSettings, Weighted {}

export interface SoftNeighborsParameters extends ExampleParameters {
  readonly rho: number;
}

export interface KernelParameters extends ExampleParameters {
  readonly bandwidth: number;
  readonly kernel?: KernelName;
}

/** What tells the three smoothers of fixed width apart. */
export interface Method {
  readonly name: string;
  readonly width: 'rho' | 'bandwidth';
  readonly degree: number;
}

export type Settings = Partial<SoftNeighborsSettings & KernelSettings>;

export const SOFT_NEIGHBORS: Method = { name: 'softNeighbors', width: 'rho', degree: 0 };
export const NADARAYA_WATSON: Method = { name: 'nadarayaWatson', width: 'bandwidth', degree: 0 };
export const LOCAL_LINEAR: Method = { name: 'localLinear', width: 'bandwidth', degree: 1 };

/** The soft nearest-neighbour predictor of the given rows. */
export function softNeighborsModel(parameters: SoftNeighborsParameters): SoftNeighborsModel & VectorSoftNeighborsModel {
  return restore(SOFT_NEIGHBORS, parameters);
}

/** The Nadaraya-Watson smoother of the given rows. */
export function nadarayaWatsonModel(parameters: KernelParameters): KernelModel & VectorKernelModel {
  return restore(NADARAYA_WATSON, parameters);
}

/** The locally linear smoother of the given rows. */
export function localLinearModel(parameters: KernelParameters): KernelModel & VectorKernelModel {
  return restore(LOCAL_LINEAR, parameters);
}

function restore(method: Method, parameters: ExampleParameters & Settings) {
  const kind = `${method.name}Model`;
  const given = checkParameters(kind, 1, parameters, { ...rulesOf(method), ...exampleRules } as never);
  const { X, y, weights, kernel, standardize = false, [method.width]: width } = given;
  checkValue(kind, method.width, width, positive);
  const examples = sortExamples(kind, X, y, { weights }, standardize);
  return createKernelModel(method, examples, createWindows(kind, examples), width as number, kernel, standardize);
}

export function rulesOf({ width }: Method) {
  return { [width]: positive, ...(width !== 'rho' && { kernel: oneOf(...KERNELS) }), standardize: flag };
}

export function localFit(
  { width: name, degree }: Method,
  { X }: SortedExamples,
  width: number,
  kernel: KernelName = 'gaussian',
): LocalFit {
  const stretch = name !== 'rho' && kernel === 'gaussian' ? Math.SQRT2 : 1;
  return { shape: KERNELS.indexOf(kernel), degree, width: width * X.unit * stretch };
}

export function createKernelModel(
  method: Method,
  examples: SortedExamples,
  windows: Windows,
  width: number,
  kernel: KernelName = 'gaussian',
  standardize = false,
) {
  const settings = { [method.width]: width, ...(method.width !== 'rho' && { kernel }), standardize };
  return createSmootherModel(
    method.name,
    examples,
    localFit(method, examples, width, kernel),
    windows,
    windows,
    settings,
  );
}
