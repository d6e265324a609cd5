export const classroom = {
  endLines: 'Füge beliebig viele Zeilen ein. Gib dann /done in einer eigenen Zeile ein.',
};
