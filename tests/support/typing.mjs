/** With seed 1, the words of these widgets clear a line. */
export const wordsToALine = "left left left drop right right right right drop drop"
  .split(" ")
  .map((action) => `word-${action}`);
