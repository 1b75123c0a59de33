// A round of a toy: which scene is dealt, its one shot, and the lamps that keep score.

const BETWEEN_SCENES = 700;
const ROUND_MARKUP = `
  <button type="button"></button>
  <span class="course-lamps"></span>
  <span aria-live="polite"></span>`;

/** Its `state` is "free", or in a round "aiming", "flying", "landed" or "over". */
export class Round {
  constructor(element, setup, link) {
    Object.assign(this, { element, link, sliders: Object.keys(setup.sliders) });
    Object.assign(this, setup.round, { state: "free", hits: [], score: "" });
    element.innerHTML = ROUND_MARKUP;
    element.hidden = !this.scenes.length;
    [this.button, this.lamps, this.words] = element.children;
    this.button.addEventListener("click", () => {
      clearTimeout(this.timer);
      const starts = ["free", "over"].includes(this.state);
      Object.assign(this, { hits: [], score: "" });
      this.enter(starts ? "aiming" : "free");
      link.ask(starts && this.byCode);
    });
    this.enter("free");
  }

  /** What to ask Python for, or null while a shot is in the air. */
  request(fired) {
    if (this.state === "flying") return null;
    if (this.state === "landed" || this.state === "over") {
      clearTimeout(this.timer);
      this.enter(this.state === "over" ? "free" : "aiming");
      fired = this.state === "aiming" && this.byCode;
    }
    if (this.state === "free") return { fired };
    if (fired) this.enter("flying");
    return { fired, hits: this.hits };
  }

  /** A film with no `hits` says why it could not be played, and that ends the round. */
  landed(film, request) {
    if (this.state !== "flying" || !request.fired || request.hits !== this.hits) return;
    this.hits = film.hits ?? this.hits;
    this.score = film.score ?? "";
    this.enter(film.hits && !film.score ? "landed" : "over");
    if (this.byCode && this.state === "landed") {
      this.timer = setTimeout(() => this.link.fire(), BETWEEN_SCENES);
    }
  }

  /** What the Fire button does instead, if anything. */
  action() {
    return { landed: "Next", over: "Done" }[this.state];
  }

  enter(state) {
    this.state = state;
    const playing = !["free", "over"].includes(state);
    if (state === "free") this.link.hold({}, false);
    if (state === "aiming") this.link.hold(this.scenes[this.hits.length], this.byCode);
    const start = this.byCode ? "Play the round" : "Play a round";
    this.button.textContent = playing ? "Stop the round" : start;
    this.lamps.replaceChildren(...this.scenes.map((_, at) => this.lamp(at, playing)));
    const { held, ranges } = this.link;
    const dealt = this.sliders
      .filter((name) => name in held)
      .map((name) => `${ranges[name].description}: ${held[name]}`);
    this.words.textContent = this.score || dealt.join(" · ");
    this.words.classList.toggle("course-score", Boolean(this.score));
  }

  lamp(at, playing) {
    const lamp = document.createElement("span");
    const hit = this.hits[at];
    const waiting = playing && at === this.hits.length ? "next" : "to come";
    lamp.dataset.lamp = hit === undefined ? waiting : hit ? "hit" : "miss";
    lamp.textContent = hit === undefined ? at + 1 : hit ? "✓" : "✗";
    lamp.title = `Scene ${at + 1}: ${lamp.dataset.lamp}`;
    return lamp;
  }
}
