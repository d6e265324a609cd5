// The thread in which a large list is read.
export {};
