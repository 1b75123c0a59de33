// Makes a notebook a page of the site: its bar, its links and its Run buttons.

import { runOpening } from "./opening.js";
import { button, element, newerVersion } from "./parts.js";
import {
  addressOf,
  catalogue,
  downloadAll,
  FRONT,
  JUPYTER,
  notDownloaded,
  storedFiles,
  typedIn,
  uploaded,
} from "./work.js";

const FILES = new URL("files/", JUPYTER).href;

const save = ({ context }) => (context.model.dirty ? context.save() : null);

/** A lesson that was only looked at is not stored, and so follows the site's updates. */
function saveOnlyOnceBegun({ context, node }) {
  const typed = () => typedIn({ content: context.model.toJSON() });
  const asOpened = typed();
  let begun = false;
  for (const kind of ["pointerup", "keydown"]) {
    const begin = ({ target }) => (begun ||= Boolean(target.closest?.(".jp-CodeCell")));
    node.addEventListener(kind, begin, true);
  }
  context.model.stateChanged.connect((model, { name, newValue }) => {
    if (name !== "dirty" || !newValue || begun) return;
    begun = typed() !== asOpened;
    if (!begun) queueMicrotask(() => (model.dirty = false));
  });
}

async function addBar(panel, go) {
  const status = element("span", { role: "status" });
  const download = button("", async () => {
    await save(panel);
    if (!(await downloadAll())) status.textContent = "You have no work here yet.";
    remind();
  });
  async function remind() {
    const isDue = (await notDownloaded()).length > 0;
    download.textContent = isDue ? "Download my new work" : "Download my work";
    download.classList.toggle("course-due", isDue);
  }
  const home = element("a", { href: FRONT, className: "course-link" }, "← All lessons");
  const bar = element("nav", { className: "course-bar" }, home, download, status);
  panel.content.outerNode.prepend(bar);
  let asked;
  panel.context.fileChanged.connect(() => {
    remind();
    asked ??= navigator.storage?.persist?.();
  });
  runOpening(panel, (words) => (status.textContent = words));
  await remind();
  bar.after(await newerVersion(panel.context.path, go));
}

/** Jupyter's own links open a new tab, on a raw file or on one that is not there. */
async function mendLinks(node) {
  const { lessons, files } = await catalogue;
  const own = (await storedFiles()).map(({ path }) => path);

  function addressFor(path) {
    if (path.endsWith(".ipynb")) {
      return (lessons[path] || own.includes(path)) && addressOf(path);
    }
    const file = [path.replace(/\.md$/, ".html"), path].find((f) => files.includes(f));
    return file && FILES + encodeURI(file);
  }

  function mend() {
    for (const link of node.querySelectorAll(
      ".jp-RenderedMarkdown a:not(.course-link)",
    )) {
      const [linked, start] = [link.origin + link.pathname, FILES].map(decodeURI);
      if (!linked.startsWith(start)) continue;
      const address = addressFor(linked.slice(start.length));
      const about = address
        ? { href: address + link.hash, className: "course-link" }
        : {};
      link.replaceWith(element(address ? "a" : "span", about, ...link.childNodes));
    }
  }

  const inText = ({ target }) => !target.closest(".jp-CodeCell");
  const watcher = new MutationObserver((changes) => changes.some(inText) && mend());
  watcher.observe(node, { subtree: true, childList: true, attributeFilter: ["href"] });
  mend();
}

/** The address of a stored notebook would be a blob, which does not say which it is. */
function keepPathsInLinks({ urlResolver }) {
  const usual = urlResolver.getDownloadUrl.bind(urlResolver);
  urlResolver.getDownloadUrl = async (path) =>
    path.endsWith(".ipynb") ? FILES + path : usual(path);
}

function addRunButtons({ content, model }, commands) {
  async function addTo(cell) {
    await cell.ready;
    const input = cell.node.querySelector(".jp-Cell-inputWrapper");
    if (cell.model?.type !== "code" || input.querySelector(".course-run")) return;
    const run = button("▶ Run", () => {
      content.deselectAll();
      content.activeCellIndex = content.widgets.indexOf(cell);
      commands.execute("notebook:run-cell");
    });
    run.className = "course-run";
    input.append(run);
    cell.model.stateChanged.connect(({ executionState }) => {
      run.textContent = executionState === "running" ? "Running…" : "▶ Run";
    });
  }
  model.cells.changed.connect(() => content.widgets.forEach(addTo));
  content.widgets.forEach(addTo);
}

/** A menu chooses the item that the pointer last moved over, and a tap has no move. */
function letMenusBeTapped() {
  function hover(event) {
    if (event.pointerType === "mouse" || !event.target.closest?.(".lm-Menu")) return;
    event.target.dispatchEvent(new PointerEvent("pointermove", event));
    // The tap's click would land under the menu, or dismiss the dialog that it opened.
    const swallow = (lift) => lift.cancelable && lift.preventDefault();
    event.target.addEventListener("touchend", swallow, { once: true });
  }
  window.addEventListener("pointerdown", hover, true);
}

function rememberUploads(contents) {
  const store = contents.save.bind(contents);
  contents.save = (path, model) => {
    if (model.format === "base64") uploaded.set(path, true);
    return store(path, model);
  };
  contents.fileChanged.connect((_, { type, oldValue, newValue }) => {
    if (type === "rename") uploaded.set(newValue.path, uploaded.get(oldValue.path));
    if (type === "rename" || type === "delete") uploaded.set(oldValue.path, false);
  });
}

async function makeAPage(panel, commands) {
  keepPathsInLinks(panel.context);
  await panel.context.ready;
  async function go(address) {
    await save(panel);
    location.assign(address);
  }
  panel.node.addEventListener("click", (event) => {
    const link = event.target.closest("a.course-link");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.href);
  });
  // A phone may close a tab that is out of sight, with no warning.
  document.addEventListener("visibilitychange", () => document.hidden && save(panel));
  // A second version is saved under a new name, and a reload must open that one.
  panel.context.pathChanged.connect((_, path) => {
    if (location.pathname.includes("/notebooks/")) {
      history.replaceState(null, "", addressOf(path));
    }
  });
  saveOnlyOnceBegun(panel);
  addRunButtons(panel, commands);
  addBar(panel, go);
  mendLinks(panel.node);
}

export function activate({ docRegistry, commands, serviceManager }) {
  const href = new URL("lesson.css", import.meta.url);
  document.head.append(element("link", { rel: "stylesheet", href }));
  letMenusBeTapped();
  rememberUploads(serviceManager.contents);
  docRegistry.addWidgetExtension("Notebook", {
    createNew: (panel) => void makeAPage(panel, commands),
  });
}
