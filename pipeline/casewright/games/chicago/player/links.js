// The links in a mission's prose.

import { h } from "#shell/dom.js";
import { lookUp, showHandout } from "./navigation.js";
import { openPlace } from "./place.js";

/** @import { Content, Link } from "#shell/types.js" */

/**
 * A name leads to the directory, so a false lead looks like any other until it is looked up.
 * @param {Link} link
 * @param {Content} content
 */
export function linkView(link, content) {
  const target = link.target ?? "";
  /** @type {Record<string, () => void>} */
  const ways = {
    name: () => lookUp(link.name ?? "", { exact: true }),
    address: () => openPlace(target),
    clue: () => showHandout(target),
    newspaper: () => showHandout(target),
  };
  const follow = ways[link.kind];
  if (link.mention || !follow) return content;
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return h("a", { class: "link", href: "#", onclick }, content);
}
