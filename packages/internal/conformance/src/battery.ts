import { describe, expect, it } from 'vitest';
import { checkBadInput } from './checks/badInput';
import { checkInputs } from './checks/inputs';
import { checkPredictions } from './checks/predictions';
import { checkProperties } from './checks/properties';
import { checkRepeatability } from './checks/repeatability';
import { checkSaving } from './checks/saving';
import { checkWeights } from './checks/weights';
import { createSubject, type Enrolment } from './subject';

export type { Enrolment };

interface Package {
  /** Everything that the package exports. */
  readonly exports: object;
  readonly learners?: readonly Enrolment[];
  readonly steps?: readonly Enrolment[];
  /** The exports that are neither, loaders aside. Naming them makes a forgotten enrolment fail. */
  readonly others?: readonly string[];
  /** What `load` needs besides `exports`. */
  readonly loaders?: object;
}

/** Puts a package's learners and steps through the contract's checks. */
export function checkConformance({ exports, learners = [], steps = [], others = [], loaders }: Package): void {
  it('enrols every learner and step', () => {
    const known = ['load', ...others, ...[...learners, ...steps].map(({ name }) => name.split(/\W/)[0])];
    expect(Object.keys(exports).filter((name) => !known.includes(name) && !/(Model|Transform)$/.test(name))).toEqual(
      [],
    );
  });
  for (const enrolment of [...learners, ...steps]) {
    describe(enrolment.name, () => {
      const subject = createSubject(enrolment);
      const isLearner = learners.includes(enrolment);
      checkInputs(subject);
      checkWeights(subject);
      checkRepeatability(subject);
      checkSaving(subject, { ...exports, ...loaders }, isLearner);
      checkBadInput(subject, isLearner);
      checkProperties(subject, { ...exports, ...loaders });
      if (isLearner) checkPredictions(subject);
    });
  }
}
