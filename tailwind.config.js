// The colours are custom properties (site_template/src/shell/styles/tokens.css), so a site can restyle them.
const colours = ["page", "surface", "key", "line", "ink", "muted", "accent", "focus"];
const fills = ["accent", "correct", "present", "absent"];
const names = [...colours, ...fills, ...fills.map((name) => `on-${name}`)];

export default {
  theme: {
    colors: {
      transparent: "transparent",
      current: "currentColor",
      ...Object.fromEntries(names.map((name) => [name, `var(--${name})`])),
    },
    fontFamily: { sans: "var(--font)", serif: "var(--headline-font)" },
  },
  // These need Tailwind's base layer, which weighs more than a game's own styles.
  corePlugins: {
    preflight: false,
    container: false,
    transform: false,
    filter: false,
    boxShadow: false,
    ringWidth: false,
    touchAction: false,
    fontVariantNumeric: false,
  },
};
