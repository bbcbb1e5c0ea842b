export const pictureCalls = {};
