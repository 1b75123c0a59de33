// The view: a picture, its handles, a button, a time bar and a read-out.

import { Handle, makeTurnable } from "./handles.js";
import { Link } from "./link.js";
import { Painter } from "./painter.js";
import { Player } from "./player.js";
import { Round } from "./round.js";
import { asPng } from "./snapshot.js";

const NARROW = 520; // pixels; below this, a toy is laid out for a phone
const MARKUP = `
  <div class="course-round" hidden></div>
  <div class="course-stage"></div>
  <div class="course-desk">
    <button type="button" class="course-go"></button>
    <div role="status"></div>
    <label><time></time><input type="range" aria-label="time" step="any"></label>
    <button type="button" class="course-full" title="Full screen" aria-label="Full screen">
      <svg viewBox="0 0 16 16"><path d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5"/></svg>
    </button>
  </div>`;

export class View {
  /** With no `model`, as in a saved page, it plays the film that it was given. */
  constructor(element, setup, model) {
    const root = (this.root = document.createElement("div"));
    root.className = "course-view tex2jax_ignore";
    root.innerHTML = MARKUP;
    element.append(root);
    for (const [name, selector] of Object.entries({
      stage: ".course-stage",
      button: ".course-go",
      full: ".course-full",
      status: "[role=status]",
      bar: "input",
      clock: "time",
    })) {
      this[name] = root.querySelector(selector);
    }
    this.setup = setup;
    this.ghosts = [];
    this.handles = [];
    this.painter = new Painter(setup.alt, setup.look);
    this.player = new Player((frame) => this.show(frame));
    this.stage.append(this.painter.svg);
    if (model && setup.ranges) this.connect(model);
    if (setup.film.camera.hull) {
      makeTurnable(this.stage, this.painter, () => this.player.goTo(this.player.time));
    }
    root.tabIndex = -1;
    root.dataset.button = setup.button ?? "";
    this.listen();
    if (this.link) this.received(setup.film, {});
    else this.load(setup.film, setup.film.seconds);
  }

  connect(model) {
    const link = (this.link = new Link(model, this.setup, this));
    this.round = new Round(this.root.querySelector(".course-round"), this.setup, link);
    for (const grip of this.setup.handles) {
      this.handles.push(new Handle(grip, this.stage, this.painter, link));
    }
    link.follow(this.setup.sliders);
    new ResizeObserver(([{ contentRect }]) => {
      const narrow = contentRect.width < NARROW;
      if (!contentRect.width || narrow === Boolean(link.narrow)) return;
      link.narrow = narrow;
      link.ask(false);
    }).observe(this.root);
  }

  listen() {
    const { player, bar } = this;
    this.button.addEventListener("click", () => {
      if (this.link) this.link.fire();
      else if (player.playing) player.seek(player.time);
      else player.play();
    });
    this.full.hidden = !document.fullscreenEnabled;
    this.full.addEventListener("click", () => {
      if (document.fullscreenElement) document.exitFullscreen();
      else toyAround(this.root).requestFullscreen();
    });
    bar.addEventListener("input", () =>
      player.seek((bar.value / 100) * player.film.seconds),
    );
  }

  moved() {
    this.root.classList.add("course-touched");
    this.handles.forEach((handle) => handle.place());
  }

  received(film, request) {
    this.root.classList.toggle("course-stalled", false);
    if (request.hits || this.request?.hits) this.ghosts = [];
    else if (this.player.film && this.setup.ghosts) this.keepGhost();
    this.request = request;
    this.root.classList.toggle("course-fired", film.seconds > 0);
    this.load(film, 0);
    this.handles.forEach((handle) => handle.place());
    if (film.seconds) this.player.play();
  }

  stalled(words) {
    this.player.seek(this.player.time);
    this.root.classList.add("course-stalled");
    this.status.textContent = words;
  }

  /** Where there is Fire, ghosts are of shots; elsewhere, of each picture's first line. */
  keepGhost() {
    const { shapes } = this.player.frameAt(this.player.time);
    const isGhostly = (shape) =>
      !shape.faint && (this.setup.button ? shape.trail : shape.kind === "line");
    const ghost = shapes.find(isGhostly);
    if (ghost) this.ghosts = [...this.ghosts, ghost].slice(-this.setup.ghosts);
  }

  load(film, time) {
    this.painter.aim(film.camera);
    const [width, height] = film.camera.sheet;
    this.root.style.setProperty("--shape", width / height);
    this.player.load(film, time);
  }

  show({ shapes, note, words }) {
    const { time, playing, film } = this.player;
    const pauses = playing && !this.link;
    const say = (element, text) => {
      if (element.textContent !== text) element.textContent = text;
    };
    this.painter.paint(shapes, note, this.ghosts);
    this.status.setAttribute("aria-busy", playing);
    if (!this.link?.gone) say(this.status, words);
    if (!playing && (time || !film.seconds)) this.round?.landed(film, this.request);
    const action = pauses ? "Pause" : this.round?.action();
    say(this.button, action ?? this.setup.button ?? "");
    say(this.clock, `t = ${(time * film.speedUp).toFixed(2)} s`);
    this.bar.disabled = !film.seconds;
    this.bar.value = film.seconds && (100 * time) / film.seconds;
    this.snapshot = null;
    if (this.link && !playing) {
      window.dispatchEvent(new CustomEvent("course-toy-shown", { detail: this }));
    }
  }

  /** What a saved notebook keeps of a toy. A shot in the air is kept as it will end. */
  still() {
    if (this.snapshot) return this.snapshot;
    const { player, painter, ghosts } = this;
    const now = player.frameAt(player.time);
    const kept = player.playing ? player.frameAt(player.film.seconds) : now;
    painter.paint(kept.shapes, kept.note, ghosts);
    const picture = asPng(painter.svg, this.link.model.get("_css"));
    painter.paint(now.shapes, now.note, ghosts);
    const alt = `${this.setup.alt} ${kept.words}`.trim();
    this.snapshot = picture.then((png) => ({ png, alt, words: kept.words }));
    return this.snapshot;
  }
}

const toyAround = (element) => element.closest(".course-toy") ?? element;

/** JupyterLab's keys insert and delete cells. From a toy, it gets only save and run. */
function keepKeys(element, root) {
  const inToy = (node) => toyAround(element).contains(node);
  const keep = (event) => {
    if (!inToy(event.target)) return;
    const command = event.ctrlKey || event.metaKey;
    const saves = command && event.key.toLowerCase() === "s";
    const runs = event.key === "Enter" && (command || event.shiftKey);
    if (event.altKey || !(saves || runs)) event.stopPropagation();
  };
  // A press on a slider's track or its label would leave the focus with the cell.
  const takeFocus = (event) => {
    if (!inToy(event.target)) return;
    setTimeout(() => {
      if (!inToy(document.activeElement)) root.focus({ preventScroll: true });
    });
  };
  // JupyterLab listens on the document, and the sliders are outside `element`.
  const listening = new AbortController();
  const { signal } = listening;
  document.body.addEventListener("keydown", keep, { signal });
  document.body.addEventListener("mousedown", takeFocus, { signal, capture: true });
  return () => listening.abort();
}

/** Shift+Enter scrolls to the next cell, which can leave the toy above the window. */
function bringIntoWindow(element) {
  const watcher = new ResizeObserver(() => {
    const next = element.closest(".jp-Cell")?.nextElementSibling;
    if (next?.classList.contains("jp-mod-active")) {
      toyAround(element).scrollIntoView({ block: "nearest" });
    }
  });
  watcher.observe(element);
  setTimeout(() => watcher.observe(toyAround(element)), 100);
  setTimeout(() => watcher.disconnect(), 1000);
}

export default {
  render({ model, el }) {
    const view = new View(el, JSON.parse(model.get("setup")), model);
    bringIntoWindow(el);
    const releaseKeys = keepKeys(el, view.root);
    return () => {
      releaseKeys();
      view.link?.close();
    };
  },
};
