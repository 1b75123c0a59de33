// The front page: how far the learner has come, and looking after their work.

import { element, newerVersion } from "./parts.js";
import {
  addressOf,
  catalogue,
  downloadAll,
  notDownloaded,
  restore,
  storedFiles,
} from "./work.js";

const byId = (id) => document.getElementById(id);
const say = (words) => (byId("said").textContent = words);
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function passedIn(files) {
  const cells = files.flatMap((file) => file.content?.cells ?? []);
  const notes = cells
    .flatMap((c) => c.outputs ?? [])
    .map((o) => o.metadata?.course_lib);
  return new Set(notes.filter((n) => n?.verdict === "correct").map((n) => n.exercise));
}

async function show() {
  const [{ lessons }, files] = [await catalogue, await storedFiles()];
  const passed = passedIn(files);
  let [allDone, all] = [0, 0];
  for (const [path, { exercises }] of Object.entries(lessons)) {
    const done = exercises.filter((name) => passed.has(name)).length;
    [allDone, all] = [allDone + done, all + exercises.length];
    const state = element("div", { className: "state" }, await newerVersion(path));
    if (exercises.length && (done || files.some((file) => file.path === path))) {
      const bar = element("progress", { max: exercises.length, value: done });
      state.prepend(bar, ` ${done} of ${count(exercises.length, "exercise")}`);
    }
    const card = byId(encodeURIComponent(path.replace(/\.ipynb$/, "")));
    card?.querySelector(".state")?.remove();
    card?.append(state);
  }
  byId("so-far").textContent = allDone
    ? `You have done ${allDone} of ${all} exercises.`
    : "";

  const others = files.filter(
    ({ path, type }) => type === "notebook" && !lessons[path],
  );
  const link = ({ path }) =>
    element("li", {}, element("a", { href: addressOf(path) }, path));
  byId("others").hidden = !others.length;
  byId("others")
    .querySelector("ul")
    .replaceChildren(...others.map(link));

  const unsafe = (await notDownloaded()).length;
  byId("reminder").textContent = unsafe
    ? `You have work in ${count(unsafe, "file")} that you have not downloaded.`
    : "";
}

byId("download").onclick = async () => {
  const number = await downloadAll();
  say(
    number
      ? `my_lessons.zip holds ${count(number, "file")}.`
      : "You have no work here yet.",
  );
  show();
};

const chooser = byId("chooser");
byId("restore").onclick = () => chooser.click();
chooser.onchange = async () => {
  const said = [];
  for (const file of chooser.files) {
    try {
      const kept = (await restore(file)).join(", ");
      said.push(kept ? `Restored ${kept}.` : `All of ${file.name} is here already.`);
    } catch (error) {
      said.push(`${file.name} could not be restored: ${error.message}.`);
    }
  }
  chooser.value = "";
  await show();
  say(said.join(" "));
};

// Back may bring the page out of the browser's memory, with its old numbers.
addEventListener("pageshow", ({ persisted }) => persisted && show());
show().catch(({ message }) => say(`This browser will not keep your work: ${message}`));
