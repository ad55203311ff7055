// Scripts: syntax by eslint-plugin-es-x, and names by browser-compat-data.
import { Linter } from "eslint";
import esx from "eslint-plugin-es-x";
import { data, lacking, part, partsOf } from "./support.mjs";

const interfaces = { ...data.api, ...data.javascript.builtins };
const INSTANCES = {
  navigator: "Navigator",
  document: "Document",
  crypto: "Crypto",
  history: "History",
};
const GLOBAL_OBJECTS = ["window", "self", "globalThis"];

// Minified code has no types, so `x.name` passes if any interface has that name on the floor.
const members = new Map();
for (const feature of Object.values(interfaces)) {
  for (const [key, member] of partsOf(feature)) {
    const name = key.replace(/^(.*)_event$/, "on$1");
    members.set(name, [...(members.get(name) ?? []), member]);
  }
}
for (const [key, property] of partsOf(data.css.properties)) {
  const name = key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  if (members.has(name) && name !== key) members.get(name).push(property);
}

const memberOf = (owner, name) => part(owner, `${name}_static`) ?? part(owner, name);
const interfaceOf = (object) => part(interfaces, part(INSTANCES, object) ?? object);
const globalNamed = (name) => part(interfaces, name) ?? part(data.api.Window, name);

function lackingMember(object, name) {
  if (GLOBAL_OBJECTS.includes(object)) return lacking(globalNamed(name));
  const owner = interfaceOf(object);
  if (memberOf(owner, name)) return lacking(memberOf(owner, name));
  const all = (members.get(name) ?? []).map((member) => lacking(member));
  return all.sort((a, b) => a.length - b.length)[0] ?? [];
}

function namesRule(note) {
  return (context) => {
    const uses = [];
    // The games' own objects have properties too, such as `rack`. A script gives each of these a value.
    const own = new Set();
    const keyOf = ({ key }) => key?.name ?? key?.value;
    const noteAttribute = (name) => note(name, lacking(part(data.html.global_attributes, name)));
    return {
      "ObjectExpression > Property, PropertyDefinition, MethodDefinition"(node) {
        if (!node.computed) own.add(keyOf(node));
      },
      "AssignmentExpression > MemberExpression.left[object.type=ThisExpression]"(node) {
        own.add(node.property.name);
      },
      "MemberExpression[computed=false]"({ object, property }) {
        if (object.property?.name !== "dataset") uses.push([object.name ?? "", property.name]);
      },
      // The shell makes elements with el("tag", {attributes}).
      "CallExpression[arguments.0.type=Literal]"({ callee, arguments: [{ value }, attributes] }) {
        const method = callee.property?.name;
        const isMade = callee.name && (!attributes || attributes.type === "ObjectExpression");
        if (/^(set|toggle)Attribute$/.test(method)) noteAttribute(value);
        if (method !== "createElement" && !isMade) return;
        note(`<${value}>`, lacking(part(data.html.elements, value)));
        if (part(data.html.elements, value)) attributes?.properties?.map(keyOf).map(noteAttribute);
      },
      // Optional chaining itself is older: see tools/compile.mjs.
      "ChainExpression CallExpression > SpreadElement:not(:last-child)"() {
        note("f?.(...list, more)", ["chrome"]);
      },
      "Program:exit"(program) {
        for (const { identifier } of context.sourceCode.getScope(program).through) {
          note(identifier.name, lacking(globalNamed(identifier.name)));
        }
        for (const [object, name] of uses) {
          const isKnown = GLOBAL_OBJECTS.includes(object) || interfaceOf(object);
          if (isKnown) note(`${object}.${name}`, lackingMember(object, name));
          else if (!own.has(name)) note(`.${name}`, lackingMember(object, name));
        }
      },
    };
  };
}

/** All of ES2021 is on the floor, except looking behind. Of later syntax, only class fields are. */
const SYNTAX = {
  ...esx.configs["flat/restrict-to-es2021"].rules,
  "es-x/no-regexp-lookbehind-assertions": "error",
  "es-x/no-class-instance-fields": "off",
  "es-x/no-class-static-fields": "off",
  "es-x/no-class-private-fields": "off",
  "es-x/no-class-private-methods": "off",
};

export function checkScript(code, note) {
  const config = {
    plugins: { "es-x": esx, floor: { rules: { names: { create: namesRule(note) } } } },
    rules: { ...SYNTAX, "floor/names": "error" },
  };
  for (const { message } of new Linter().verify(code, config)) note(message, ["syntax"]);
}
