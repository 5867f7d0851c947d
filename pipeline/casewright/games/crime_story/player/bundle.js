// The bundle, with the type that it has in this game.

import { bundle as anyBundle } from "#shell/data.js";

export const bundle = /** @type {import("#bundles/crime-story").CasewrightBundleCrimeStory} */ (
  anyBundle
);
