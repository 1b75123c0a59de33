// A toy's values, and its talk with Python: one request in flight, and the newest wins.

const PATIENCE = 2000;
const REVIVE =
  "Click on this toy, choose Run ▸ Run All Above Selected Cell, and press Shift+Enter or ▶.";
const GONE = `Python has restarted, so this toy has stopped. ${REVIVE}`;
const SLOW =
  "Waiting for Python. If a cell shows [*], let it finish, or choose Kernel ▸ Interrupt Kernel.";

export class Link {
  /** `listener` has `round`, `moved()`, `received(film, request)` and `stalled(words)`. */
  constructor(model, setup, listener) {
    Object.assign(this, { model, listener, ranges: setup.ranges });
    this.fires = Boolean(setup.button);
    this.values = {};
    for (const name in this.ranges) this.values[name] = this.ranges[name].value;
    this.held = {};
    this.sliders = {};
    this.undo = [];
    model.on("msg:custom", (reply) => this.receive(reply));
    model.on("comm_live_update comm:close", () => {
      this.gone = true;
      clearTimeout(this.timer);
      listener.stalled(GONE);
    });
  }

  async follow(sliders) {
    for (const name in sliders) {
      const slider = await this.model.widget_manager.get_model(sliders[name]);
      const read = () => this.set({ [name]: slider.get("value") });
      // Values go with each request. A slider's own messages would treble the traffic,
      // and their echoes would arrive late and undo a drag.
      slider.save_changes = () => {};
      this.sliders[name] = slider;
      slider.on("change:value", read);
      this.undo.push(() => slider.off("change:value", read));
      read();
    }
  }

  /** A round sets some values, and takes away their controls, or `all` the controls. */
  hold(values, all) {
    this.held = values;
    this.isHeld = (name) => all || name in values;
    for (const name in this.sliders) this.sliders[name].set("disabled", this.isHeld(name));
  }

  close() {
    this.undo.forEach((undo) => undo());
  }

  /** A slider's arithmetic leaves rounding error, which is no move. */
  differs(name, value) {
    return Math.abs(value - this.values[name]) > this.ranges[name].step / 1000;
  }

  set(changes) {
    const moved = Object.keys(changes).filter(
      (name) => !this.isHeld(name) && this.differs(name, changes[name]),
    );
    if (!moved.length) return;
    for (const name of moved) this.values[name] = changes[name];
    this.ask(false);
    this.listener.moved();
  }

  fire() {
    if (this.fires) this.ask(true);
  }

  ask(fired) {
    this.wanted = this.listener.round.request(fired) ?? this.wanted;
    if (this.wanted && !this.ticket && !this.gone) this.send();
  }

  send() {
    this.ticket = Math.random();
    this.model.send({
      ticket: this.ticket,
      values: { ...this.values },
      narrow: this.narrow,
      ...this.wanted,
    });
    this.sent = this.wanted;
    this.wanted = null;
    this.timer = setTimeout(() => this.listener.stalled(SLOW), PATIENCE);
  }

  receive({ ticket, film }) {
    if (ticket !== this.ticket) return;
    clearTimeout(this.timer);
    this.ticket = null;
    const request = this.sent;
    if (this.wanted) this.send();
    this.listener.received(JSON.parse(film), request);
    // With the picture, so that a drag repaints the page once for each, and no more.
    for (const [name, slider] of Object.entries(this.sliders)) {
      if (this.differs(name, slider.get("value")))
        slider.set("value", this.values[name]);
    }
  }
}
