/** The build wraps the script in a function that gives it this. */
declare const built: {
  css: string;
  texts: Record<string, string>;
  // Markup, which the build made from templates, with every text escaped.
  help: string;
  head: string;
  links: string;
  /** `url` is the game's public address, or empty where the site gives none. */
  sharing: { url: string; absentColor: "grey" | "red" };
};
