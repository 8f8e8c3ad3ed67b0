export { checkAnswerKey } from './answerKey';
export { checkConformance, type Enrolment } from './battery';
export { expectClose, flat } from './expectClose';
export { bothWays, withoutWebAssembly } from './kernels';
export { describeShared, readShared, readSharedCsv, sharedPath } from './shared';
export { friedman } from './tables';
