export interface Language {
  alphabet: string;
  language: string;
}

/** One capital for each letter, as in the word lists: ß becomes ẞ, not SS. */
export const capitals = (text: string, language: string) =>
  text.replaceAll("ß", "ẞ").toLocaleUpperCase(language).normalize();

/** The alphabet's letters in typed text, in uppercase. An accent foreign to it is dropped. */
export function toLetters(text: string, { alphabet, language }: Language): string[] {
  return [...text.normalize()].flatMap((typed) => {
    const upper = capitals(typed, language);
    const forms = [upper, upper.normalize("NFD")[0]];
    return forms.find((form) => [...alphabet].includes(form)) ?? [];
  });
}
