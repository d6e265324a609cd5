export const classroom = {endLines: 'Paste any number of lines. Then type /done on a line of its own.'};
