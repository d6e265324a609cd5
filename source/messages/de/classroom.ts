export const classroom = {};
