// Styles: each at-rule, selector, property, keyword, function and unit, by browser-compat-data.
import postcss from "postcss";
import parseSelector from "postcss-selector-parser";
import parseValue from "postcss-value-parser";
import { data, lacking, part, partsOf } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = Object.fromEntries(
  [types.color, types.gradient, types.image, types["easing-function"], types].flatMap(partsOf),
);
// The data has these units in groups.
const UNIT_GROUPS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

function checkValue(text, property, note) {
  parseValue(text).walk(({ type, value }) => {
    const unit = type === "word" && parseValue.unit(value).unit;
    if (type === "function") note(`${value}()`, lacking(part(functions, value)));
    else if (unit) {
      const name = UNIT_GROUPS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit;
      note(unit, lacking(part(types.length, name)));
    } else if (type === "word") {
      const feature = part(properties, property);
      const keyword = part(types.global_keywords, value) ?? part(feature, value);
      // A browser that lacks the property has been reported already.
      const more = lacking(keyword).filter((browser) => !lacking(feature).includes(browser));
      note(`${property}: ${value}`, more);
    }
  });
}

function checkRule(rule, note) {
  for (let above = rule.parent; above; above = above.parent) {
    if (above.type === "rule") note("nesting", lacking(selectors.nesting));
  }
  if (rule.type === "atrule") {
    note(`@${rule.name}`, lacking(part(atRules, rule.name)));
    if (rule.name !== "media") return;
    if (/[<>]/.test(rule.params)) note("media ranges", lacking(atRules.media.range_syntax));
    for (const [, name] of rule.params.matchAll(/\(\s*([a-z-]+)/g)) {
      note(`(${name})`, lacking(part(atRules.media, name)));
    }
    return checkValue(rule.params, "", note);
  }
  parseSelector((selector) => {
    selector.walkPseudos(({ value }) => {
      note(value, lacking(part(selectors, value.replace(/^:+/, ""))));
    });
    selector.walkTags(({ value }) => note(`<${value}>`, lacking(part(data.html.elements, value))));
  }).processSync(rule.selector);
}

export function checkStyles(css, note) {
  postcss.parse(css).walk((node) => {
    if (node.type === "rule" || node.type === "atrule") checkRule(node, note);
    // A prefixed property is there for the browsers that know it.
    if (node.type !== "decl" || /^-[a-z]/.test(node.prop)) return;
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      node.parent.some(({ prop }) => prop === prefix + node.prop),
    );
    note(node.prop, lacking(part(properties, node.prop), prefixes));
    checkValue(node.value, node.prop, note);
  });
}
