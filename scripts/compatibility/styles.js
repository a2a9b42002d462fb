// An ESLint rule: CSS that is too new must stand inside @supports. ESLint's own use-baseline goes by
// years rather than versions, and does not look into calc(), min() or custom properties.
import { BROWSERS, isTooNew, partsOf, tables } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = tables.css;

/** These only add polish, or are conditions already, so a browser may skip them. */
const HARMLESS = new Set(
  `rotate scale translate cursor resize size break-before break-after user-select safe
  -webkit-tap-highlight-color ::-moz-progress-bar print-color-adjust forced-color-adjust
  (forced-colors) @container @page`.split(/\s+/),
);

/** Every value's type or function, at any depth: color-mix() is under color. */
const within = (feature) => partsOf(feature).flatMap((part) => [part, ...within(part[1])]);
const functions = Object.fromEntries([...within(types), ...partsOf(types)]);

/** The tables name some units by their family. */
const FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};
const unit = (name) => types.length[FAMILIES[name.slice(0, 2)] ?? name];

export default {
  create(context) {
    const source = context.sourceCode;
    const propertyOf = (node) => source.getAncestors(node).findLast(({ property }) => property)?.property;

    /** Whether a node is in the question of an @supports, or in a block that needs a yes. */
    const isGuarded = (node) =>
      source.getAncestors(node).some(({ type, name, prelude, block }) =>
        type === "Atrule" && name === "supports" &&
        (node.loc.start.offset < block.loc.start.offset || !source.getText(prelude).startsWith("not"))
      );

    /** Report a node if its feature is too new. */
    function check(node, name, feature) {
      if (!isTooNew(feature) || HARMLESS.has(name) || HARMLESS.has(propertyOf(node)) || isGuarded(node)) {
        return;
      }
      context.report({
        node,
        message: `${name} is missing in ${BROWSERS}. Do without, or put it in @supports.`,
      });
    }

    return {
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => check(node, `(${node.name})`, atRules.media[node.name]),
      FeatureRange: (node) => check(node, "A range in a query", atRules.media.range_syntax),
      PseudoClassSelector: (node) => check(node, `:${node.name}`, selectors[node.name]),
      PseudoElementSelector: (node) => check(node, `::${node.name}`, selectors[node.name]),
      "Nth[selector]": (node) => check(node, "`of`", selectors["nth-child"].of_syntax),
      "Rule :matches(Rule, Atrule)": (node) => check(node, "Nesting", selectors.nesting),
      Declaration: (node) => check(node, node.property, properties[node.property]),
      Identifier: (node) => check(node, node.name, properties[propertyOf(node)]?.[node.name]),
      Function: (node) => check(node, `${node.name}()`, functions[node.name]),
      Dimension: (node) => check(node, node.unit, unit(node.unit)),
      // The parser leaves a custom property's value, and a var()'s fallback, as text.
      Raw(node) {
        for (const [, name] of node.value.matchAll(/([\w-]+)\(/g)) check(node, `${name}()`, functions[name]);
        for (const [, name] of node.value.matchAll(/(?<![\w#])\d+([a-z]+)/g)) check(node, name, unit(name));
      },
      "Declaration[property=content] > Value > Operator": (node) =>
        check(node, "/", properties.content.alt_text),
      "Declaration[property=flex] > Value > Identifier": (node) =>
        check(node, node.name, properties["flex-basis"][node.name]),
    };
  },
};
