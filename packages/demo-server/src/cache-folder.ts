import envPaths from 'env-paths';

/** Where the shop keeps what all of one user's processes share. */
export const cacheFolder = (): string => envPaths('wirebench-bookshop', { suffix: '' }).cache;
