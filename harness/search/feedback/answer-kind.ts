/** Sorts answers into a few kinds, so that an input is kept for giving one that has not been seen. */

const READ_LENGTH = 120;

/** A word stands for itself if it is short, like `Yes`. Numbers go by sign, and by whether they are 0, 1 or more. */
function kindOfWord(word: string): string {
  const number = Number(word);
  if (Number.isNaN(number)) {
    return /^[a-z]{1,12}$/i.test(word) && /^[A-Z]|^(yes|no)$/.test(word) ? word : 'text';
  }
  if (Math.abs(number) <= 1 && Number.isInteger(number)) return String(number);
  return number < 0 ? 'negative' : 'positive';
}

/** The kinds of the words that an answer starts with. One that is a single number also goes by its number of bits. */
export function kindOfAnswer(answer: string): string {
  const words = answer.slice(0, READ_LENGTH).match(/\S+/g) ?? [];
  const kinds = [...new Set(words.map(kindOfWord))].sort().join();
  return words.length === 1 && kinds === 'positive'
    ? `${Math.min(6, Math.floor(Math.log2(Number(answer))))} bits`
    : kinds;
}
