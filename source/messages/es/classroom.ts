export const classroom = {
  endLines: 'Pega todas las líneas que quieras. Después escribe /done en una línea aparte.',
};
