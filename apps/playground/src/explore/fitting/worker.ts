import { expose } from 'comlink';
import { fitCurves } from './fitCurves';
import { lookInside } from './lookInside';
import { penalize, sweep } from './sweep';

const fitting = { fitCurves, lookInside, sweep, penalize };
export type Fitting = typeof fitting;
expose(fitting);
