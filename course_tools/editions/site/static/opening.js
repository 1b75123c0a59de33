// Brings a lesson's first toy alive, with no key pressed.

import { catalogue, uploaded } from "./work.js";

const PATIENCE = 120_000; // ms
const BY_HAND = "To wake the first toy, run the code cells from the top with ▶ Run.";
const SAYS = {
  python: "Loading Python and numpy. You can read on meanwhile.",
  slow: "Python is taking long to load. On a slow connection, wait. Otherwise close other tabs, and reload this page: your work is kept.",
  toy: "Starting the first toy.",
  uploaded: `Nothing in an uploaded notebook runs by itself. ${BY_HAND}`,
  edited: `The opening cells are not this site's own, so they do not run by themselves. ${BY_HAND}`,
  failed:
    "The first toy could not start, most likely as a download failed. Check your connection, and reload this page: your work is kept.",
};

const codeOf = (cell) => cell.model.sharedModel.getSource();

/** Pairs of a cell and the site's code for it, if all of one lesson's are unchanged. */
function openingOf({ content }, lessons) {
  for (const { opening } of Object.values(lessons)) {
    const pairs = Object.entries(opening).map(([id, code]) => [
      content.widgets.find(({ model }) => model.id === id && model.type === "code"),
      code,
    ]);
    if (pairs.length && pairs.every(([cell, code]) => cell && codeOf(cell) === code)) {
      return pairs;
    }
  }
}

async function pythonIsUp(sessionContext, say) {
  say(SAYS.python);
  const timer = setTimeout(say, PATIENCE, SAYS.slow);
  const fault = await window.courseFault; // host.js shows it
  if (!fault) {
    await sessionContext.ready;
    await sessionContext.session.kernel.requestExecute(
      { code: "", silent: true },
      true,
      {
        tags: ["opening"],
      },
    ).done;
  }
  clearTimeout(timer);
  return !fault;
}

/** Returns what is left to say. */
async function run(panel, say) {
  const { sessionContext, context } = panel;
  const { lessons } = await catalogue;
  if (!(await pythonIsUp(sessionContext, say))) return "";
  if (uploaded.get(context.path)) return SAYS.uploaded;
  const opening = openingOf(panel, lessons);
  if (!opening) {
    return Object.keys(lessons[context.path]?.opening ?? {}).length ? SAYS.edited : "";
  }
  const learnerWasFirst = opening.some(
    ([cell]) => cell.model.executionState === "running",
  );
  if (learnerWasFirst) return "";
  say(SAYS.toy);
  for (const [cell, code] of opening) {
    if (codeOf(cell) !== code) return SAYS.edited;
    const reply = await cell.constructor.execute(cell, sessionContext);
    if (reply?.content.status !== "ok") return SAYS.failed;
  }
  return "";
}

export async function runOpening(panel, say) {
  say(await run(panel, say).catch(() => SAYS.failed));
  window.addEventListener("course-toy-shown", () => say(""), { once: true });
}
