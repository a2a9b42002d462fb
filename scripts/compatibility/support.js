// What the oldest browsers in schools can do, by MDN's tables.
import tables from "@mdn/browser-compat-data" with { type: "json" };

export { tables };

const OLDEST = { safari_ios: "15.4", chrome: "103" };

/** Whether one of a browser's entries for a feature gives it to that version, under its own name. */
function covers(
  { version_added: added, version_removed: removed, prefix, alternative_name, flags },
  version,
) {
  const reached = (other) => other.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return added && reached(added) && !(removed && reached(removed)) && !(prefix || alternative_name || flags);
}

/** Whether one of the oldest browsers lacks a feature. One that the tables don't know passes. */
export const isTooNew = (feature) =>
  Boolean(feature?.__compat) &&
  Object.entries(OLDEST).some(([browser, version]) =>
    ![feature.__compat.support[browser]].flat().some((entry) => covers(entry, version))
  );

/** The named features directly under another. */
export const partsOf = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");

export const BROWSERS = `Safari ${OLDEST.safari_ios} or Chrome ${OLDEST.chrome}`;
