/** A model's other methods that read rows, or one row. A wrapper has those that its inner model has. */
export const QUERIES_OF_ROWS = ['predictInterval', 'predictVariance'] as const;
export const QUERIES_OF_ONE = ['neighbors', 'weightsAt'] as const;
