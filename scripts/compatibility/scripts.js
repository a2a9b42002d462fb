// Settings for ESLint's own rules, which refuse the script features that are too new. With no types to
// go by, a method is known by its name, and is refused if no object of the oldest browsers has one so named.
import { BROWSERS, isTooNew, partsOf, tables } from "./support.js";

const message = `It is missing in ${BROWSERS}.`;
const objects = [...partsOf(tables.api), ...partsOf(tables.javascript.builtins)];
const members = objects
  .filter(([, object]) => !isTooNew(object))
  .flatMap(([owner, object]) => partsOf(object).map(([name, feature]) => ({ owner, name, feature })));

const tooNew = members.filter(({ feature }) => isTooNew(feature));
const known = new Set(members.filter(({ feature }) => !isTooNew(feature)).map(({ name }) => name));

const globals = [
  ...objects.filter(([, object]) => isTooNew(object)).map(([name]) => name),
  ...tooNew.filter(({ owner }) => owner === "Window").map(({ name }) => name),
];
const methods = new Set(tooNew.map(({ name }) => name).filter((name) => !known.has(name)));
// Such as URL.parse, which Date.parse must not excuse.
const statics = tooNew.map(({ owner, name }) => ({
  object: owner,
  property: name.replace("_static", ""),
  message,
}));

const SYNTAX = [
  "StaticBlock",
  "AwaitExpression:not(:function *)",
  String.raw`Literal[regex.pattern=/\(\?<[=!]/]`, // a lookbehind
];

export default {
  "no-restricted-globals": ["error", ...[...new Set(globals)].map((name) => ({ name, message }))],
  "no-restricted-properties": [
    "error",
    ...statics,
    ...[...methods].map((property) => ({ property, message })),
  ],
  "no-restricted-syntax": ["error", ...SYNTAX.map((selector) => ({ selector, message }))],
};
