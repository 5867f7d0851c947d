// The Write tab: the list of entries, a form, and the entry as it prints.
/** @import { Source } from "./types.js" */
/** @import { View } from "./views.js" */

import { element, place } from "./dom.js";
import { entryList } from "./entry-list.js";
import { Form } from "./form.js";
import { entryOf } from "./outline.js";
import { shapeAt } from "./paths.js";
import { preview } from "./preview.js";

/** @type {View} */
export const writeView = {
  id: "write",
  title: "Write",
  suits: () => true,
  mount(parent, client) {
    const form = new Form(client);
    const list = entryList(client, () =>
      setTimeout(() => {
        update();
        form.focus(client.selected);
      }),
    );
    const printed = preview(client, (problems) => form.update(problems));
    parent.append(element("div", { className: "panes" }, list.pane, form.pane, printed.pane));

    // A picture that is dropped anywhere on the form or on the printed card is the entry's own.
    form.pane.ondrop = printed.pane.ondrop = (event) => {
      const path = [...form.entry, "image"];
      const file = event.dataTransfer?.files[0];
      const isWanted = shapeAt(/** @type {Source} */ (client.source).shape, path)?.picture;
      if (file && isWanted && !event.defaultPrevented) client.addPicture(path, file);
    };

    function update() {
      const { tab, path } = place();
      const hasMoved = tab === "write" && path.join("/") !== client.selected.join("/");
      if (hasMoved) client.selected = path;
      list.update();
      form.update(hasMoved ? [] : undefined);
      // A link may name one field of an entry, as that of a problem does.
      if (hasMoved && path.length > entryOf(client, path).length) form.focus(path);
      printed.update();
    }
    return update;
  },
};
