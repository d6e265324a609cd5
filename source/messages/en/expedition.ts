export const expedition = {};
