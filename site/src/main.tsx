import "@fontsource/fraunces/latin-600.css";
import { render } from "preact";
import { App } from "./app.js";
import "fray-engine/ui/style.css";
import "./css/site.css";
import "./css/roll.css";
import "./css/pages.css";
import { takeDrops } from "./maps/arriving.js";
import { applyTheme } from "./prefs.js";
import { watchDurability } from "./store/durability.js";
import { watchForUpdates } from "./update.js";
import { followKeyboard } from "./viewport.js";

applyTheme();
render(<App />, document.body.appendChild(document.createElement("div")));
followKeyboard();
takeDrops();
watchDurability();
watchForUpdates();
