// Paths of keys into a case's values and its shape.
/** @import { Path, Shape, Value } from "./types.js" */
/** What tells each item on a path from its neighbours. @typedef {([string, number] | null)[]} Marks */

const TELLING_KEYS = ["id", "number", "name", "address", "card", "ask", "title", "text"];

/** @param {Value} values @param {Path} path @returns {Value} */
export function valueAt(values, path) {
  let value = values;
  for (const step of path) value = value && typeof value === "object" ? value[step] : undefined;
  return value ?? undefined;
}

/** @param {Shape} top @param {Path} path */
export function shapeAt(top, path) {
  /** @type {Shape | undefined} */
  let shape = top;
  for (const step of path) shape = typeof step === "number" ? shape?.item : shape?.fields?.[step];
  return shape;
}

/**
 * Copies only what lies on the path.
 * @param {Value} values @param {Path} path @param {Value} value @returns {Value}
 */
export function withValue(values, [step, ...rest], value) {
  if (step === undefined) return value;
  const copy = typeof step === "number" ? [...(values ?? [])] : { ...values };
  copy[step] = withValue(copy[step], rest, value);
  return copy;
}

/** @param {Path} path @param {Path} start */
export const startsWith = (path, start) => start.every((step, index) => path[index] === step);

/** @param {Path} one @param {Path} other */
export const samePath = (one, other) => one.length === other.length && startsWith(one, other);

/**
 * Whether two values read the same, which the space around a text does not change.
 * @param {Value} one @param {Value} other
 */
export function sameValue(one, other) {
  /** @param {Value} value */
  const plain = (value) =>
    JSON.stringify(value?.length === 0 ? "" : (value ?? ""), (_, each) =>
      typeof each === "string" ? each.replaceAll("\t", " ").normalize().trim() : each,
    );
  return plain(one) === plain(other);
}

/** @param {Value} item */
function identity(item) {
  const key = TELLING_KEYS.find((each) => item?.[each]);
  return JSON.stringify(key ? [key, item[key]] : (item ?? null));
}

/** @param {Value} values @param {Path} path @returns {Marks} */
export function marksOf(values, path) {
  return path.map((step, depth) => {
    const list = valueAt(values, path.slice(0, depth));
    return typeof step === "number" && Array.isArray(list)
      ? [identity(list[step]), list.length]
      : null;
  });
}

/**
 * Finds a path again after items have come, gone or moved. Returns null if its item has gone.
 * @param {Value} values @param {Path} path @param {Marks} marks
 */
export function relocated(values, path, marks) {
  /** @type {Path} */
  const found = [];
  for (const [depth, step] of path.entries()) {
    const mark = marks[depth];
    const list = valueAt(values, found);
    if (!mark) found.push(step);
    else if (!Array.isArray(list)) return null;
    else if (identity(list[Number(step)]) === mark[0]) found.push(step);
    else {
      const index = list.findIndex((item) => identity(item) === mark[0]);
      if (index < 0 && list.length !== mark[1]) return null;
      found.push(index < 0 ? step : index);
    }
  }
  return found;
}
