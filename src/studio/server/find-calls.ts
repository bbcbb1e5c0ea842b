export const findCalls = {};
