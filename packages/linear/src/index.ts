export { load } from '@predictors/core';
