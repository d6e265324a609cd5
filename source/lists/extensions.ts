/** The endings of the files that a file browser should offer. The reader itself goes by what a file holds. */
export const listExtensions: readonly string[] =
  '.txt .csv .tsv .md .markdown .json .xlsx .ods .docx .apkg .kvtml'.split(' ');
