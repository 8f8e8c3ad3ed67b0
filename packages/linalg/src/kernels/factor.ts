// The inner loops of every factorisation, in one module because each needs most of them.
export { addDots, makeReflector, reflect, reflectBothSides } from './parts/householder';
export { addLines, dot, largestIn, scaleLine } from './parts/lines';
export { rotateStrip } from './parts/rotateStrip';
