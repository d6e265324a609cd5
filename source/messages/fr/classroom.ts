export const classroom = {
  endLines: 'Collez autant de lignes que vous voulez, puis tapez /done seul sur une ligne.',
};
