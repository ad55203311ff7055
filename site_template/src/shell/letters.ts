export interface Language {
  alphabet: string;
  language: string;
}

/** The alphabet's letters in typed text, in uppercase. An accent foreign to it is dropped. */
export function toLetters(text: string, { alphabet, language }: Language): string[] {
  return [...text.normalize()].flatMap((typed) => {
    const upper = typed === "ß" ? "ẞ" : typed.toLocaleUpperCase(language).normalize();
    const forms = [upper, upper.normalize("NFD")[0]];
    return forms.find((form) => [...alphabet].includes(form)) ?? [];
  });
}
