// The entry point of play.html.

import { startApp } from "#shell/app.js";
import { game } from "./game.js";

startApp(game);
