// Links: the one in the address bar, those that are copied, and those that are opened.


// Longer links are cut by chat programs, and far longer ones are refused by browsers.
const LONGEST_LINK = 8000;
const FROM_LINK = "This game came in a link. Your own is kept as it was.";
const FROM_TAB = "Another tab has saved a different game, so this one is not being saved.";

/** @param {State} state */
const holdsList = (state) => !state.list || encode(state).length <= LONGEST_LINK;

/** @param {State} state */
const linkText = (state) => encode(holdsList(state) ? state : { ...state, list: "" });

/**
 * Saves the state, unless it is set aside, and puts it in the address bar.
 * @param {App} app
 */
export function record({ state, aside, isVisiting }) {
  if (!aside) save(state);
  byId("aside").hidden = !aside;
  byId("aside-text").textContent = aside;
  try {
    history.replaceState({ aside, isVisiting }, "", `${location.pathname}#${linkText(state)}`);
  } catch {
    // Safari allows only so many changes in a while. The next one will catch up.
  }
}

/**
 * Copies a link to the view on show, and says what came of it.
 * @param {App} app
 */
export async function copyLink({ state, open }) {
  const isReview = state.view === "review";
  const isSpoiler = isReview || open.length < state.boards;
  const text = linkText({
    ...state,
    ...(isReview ? { turns: [], waiting: [], date: "" } : NO_REVIEW),
  });
  const address = new URL(`#${isSpoiler ? veiled(text) : text}`, location.href);
  if (!(await copy(address.href))) return "Copy the link from the address bar.";
  if (holdsList(state)) return `The link is copied.${isSpoiler ? " It warns of the spoiler." : ""}`;
  return "The link is copied, but your list is too long to go in it: send the list as well.";
}

/**
 * The state in the address bar, and whether it would spoil a game that the player has not seen.
 * @returns {{ state: State, aside: string, isVisiting: boolean, isSpoiler: boolean }}
 */
export function opened() {
  const given = decode(location.hash.slice(1));
  const lacksList = given.game === "own" && !given.list;
  if (lacksList && !ownList()) {
    throw new Error(
      "its list was too long to go in it. Paste the list under Game, and open it again",
    );
  }
  const state = lacksList ? { ...given, list: ownList() } : given;
  const isNew = history.state === null && !isSamePlay(state, lastGame());
  // After a reload, the history has what `record` left there.
  const cause = history.state ? history.state.aside || FROM_TAB : FROM_LINK;
  const isReview = state.view === "review" && state.guesses !== "";
  return {
    state,
    aside: wouldDisplace(state) ? cause : "",
    isVisiting: history.state?.isVisiting ?? (isNew && hasBegun(state)),
    isSpoiler: isNew && (isReview || location.hash.startsWith(`#${VEIL}`)),
  };
}

/** @param {App} app */
export function bindAside(app) {
  byId("go-back").onclick = () => {
    app.isVisiting = false;
    app.switchTo(lastGame());
  };
  byId("keep-this").onclick = () => app.switchTo(app.state);
  addEventListener("storage", ({ key }) => {
    if (key !== LAST || app.aside || isSamePlay(app.state, lastGame())) return;
    app.aside = FROM_TAB;
    record(app);
  });
}
