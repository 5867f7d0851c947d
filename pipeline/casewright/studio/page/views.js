// The tabs in which a case is edited. A further view is one module, and one line here.
/** @import { Client } from "./client.js" */
/** @import { Source } from "./types.js" */

import { graphView } from "./graph.js";
import { gridView } from "./grid.js";
import { tableView } from "./table.js";
import { writeView } from "./write.js";

/**
 * @typedef {object} View
 * @property {string} id Its name in the address, and the id of its element.
 * @property {string} title
 * @property {(source: Source) => boolean} suits Whether a case has this tab.
 * @property {(parent: HTMLElement, client: Client) => () => void} mount Fills the tab for one case.
 *   The function that it returns is called after every change, while the tab is on show.
 */

/** @type {View[]} */
export const VIEWS = [writeView, graphView, gridView, tableView];
