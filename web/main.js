// Starts the page: joins its parts, and opens a game.

import { bindHistory } from "./history/view.js";
import { bindCompare } from "./review/compare.js";
import { bindReview } from "./review/form.js";
import { bindAside } from "./shell/aside.js";
import { bindInbox, takeShared } from "./shell/inbox.js";
import { bindKeys } from "./shell/keys.js";
import { followLink } from "./shell/opening.js";
import { bindSettings } from "./shell/settings.js";
import { Views } from "./shell/views.js";

const views = new Views();
const { app, hintsView, practiceView, reader } = views;

async function start() {
  // Opening a game rewrites the address, so this is read first.
  const isShared = location.search === "?shared";
  await followLink(views);
  if (isShared) await takeShared(hintsView, reader);
}

/** Back and Forward change only the view. The game in an old address may be out of date. */
function followAddress() {
  if (history.state?.trail === app.trail) views.goTo(history.state.view);
  else followLink(views);
}

bindAside(app);
bindCompare();
bindHistory(app);
bindInbox(hintsView, reader);
bindKeys(hintsView, practiceView);
bindReview(hintsView);
bindSettings(hintsView);
addEventListener("hashchange", followAddress);
start();
