import * as features from '@predictors/features';
import * as linear from '@predictors/linear';
import * as neighbors from '@predictors/neighbors';
import * as nn from '@predictors/nn';
import * as selection from '@predictors/selection';
import * as trees from '@predictors/trees';

export const PACKAGES = { features, linear, neighbors, nn, selection, trees };
