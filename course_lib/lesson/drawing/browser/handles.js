// Dragging with a mouse, a finger or the keys: handles, and turning a 3D view.

const WAYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  // By their place on the keyboard, as in a game.
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, 1],
  KeyS: [0, -1],
};
const RADIANS = Math.PI / 180;

const clamp = (value, { low, high }) => Math.min(Math.max(value, low), high);

function snap(value, range) {
  const { low, high, step, decimals } = range;
  const stepped = low + Math.round((value - low) / step) * step;
  const nearest = high - value < Math.abs(stepped - value) ? high : stepped;
  return clamp(Number(nearest.toFixed(decimals)), range);
}

/** The pointer is captured, so a drag goes on outside the picture until it is let go. */
function onDrag(element, { start, move, end }) {
  let held = null;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || held !== null) return;
    held = event.pointerId;
    element.setPointerCapture(held);
    start(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId === held) move(event);
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    element.addEventListener(ending, (event) => {
      if (event.pointerId !== held) return;
      held = null;
      if (ending === "pointerup") end?.();
    });
  }
}

function onArrows(element, move) {
  element.addEventListener("keydown", (event) => {
    const ways = WAYS[event.key] ?? WAYS[event.code];
    if (!ways || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(...ways.map((way) => way * (event.shiftKey ? 5 : 1)));
  });
}

export function makeTurnable(stage, painter, repaint) {
  let last;
  const turn = (right, down) => {
    painter.turnBy(-right / 130, down / 130);
    repaint();
  };
  stage.tabIndex = 0;
  stage.classList.add("course-grab", "course-turns");
  stage.setAttribute("aria-label", "A 3D view. The arrow keys turn it.");
  onArrows(stage, (right, up) => turn(12 * right, -12 * up));
  onDrag(stage, {
    start: (event) => (last = event),
    move(event) {
      turn(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    },
  });
}

export class Handle {
  /** `toy` has the ranges and their values, `set(values)` and `fire()`. */
  constructor(grip, stage, painter, toy) {
    Object.assign(this, { grip, painter, toy });
    this.ranges = grip.parts.map((part) => toy.ranges[part]);
    const element = (this.element = document.createElement("div"));
    element.tabIndex = 0;
    element.dataset.courseHandle = grip.name;
    element.setAttribute("role", "slider");
    element.setAttribute("aria-label", grip.label);
    element.title = "Drag me, or use the arrow keys or W, A, S and D";
    stage.append(element);
    stage.classList.toggle("course-grab", grip.sling);

    let slack;
    const follow = (event) => {
      const pointer = painter.underPointer(event);
      this.moveTo(pointer.map((value, axis) => value + slack[axis]));
    };
    onDrag(grip.sling ? stage : element, {
      start: (event) => {
        // Taking hold off centre must not make it jump.
        const [pointer, point] = [painter.underPointer(event), this.point()];
        const onIt = event.target === element;
        slack = point.map((value, axis) => (onIt ? value - pointer[axis] : 0));
        if (!onIt) follow(event);
        // Or a press beside a slingshot would leave the keys with nothing to move.
        event.preventDefault();
        element.focus({ preventScroll: true });
      },
      move: follow,
      end: () => grip.sling && toy.fire(),
    });
    onArrows(element, (right, up) => this.nudge(right, up));
    element.addEventListener("keydown", (event) => {
      if (event.key !== " " && (event.key !== "Enter" || event.shiftKey)) return;
      event.preventDefault();
      toy.fire();
    });
  }

  lookUp(parts) {
    return parts.map((part) => this.toy.held[part] ?? this.toy.values[part] ?? part);
  }

  point() {
    const { parts, origin, scale, polar } = this.grip;
    let [x, y] = this.lookUp(parts);
    if (polar) [x, y] = [y * Math.cos(x * RADIANS), y * Math.sin(x * RADIANS)];
    const [left, bottom] = this.lookUp(origin);
    return [left + scale * x, bottom + scale * y];
  }

  moveTo(point) {
    const { origin, scale, polar, sling } = this.grip;
    const from = this.lookUp(origin);
    let pair = point.map((value, axis) => (value - from[axis]) / scale);
    if (polar) {
      const { low, high } = this.ranges[0] ?? { low: 0, high: 0 };
      const angle = Math.atan2(pair[1], pair[0]) / RADIANS;
      const turns = Math.round(((low + high) / 2 - angle) / 360);
      pair = [angle + 360 * turns, Math.hypot(...pair)];
    }
    this.set(sling ? this.shortened(pair) : pair);
  }

  /** A long pull keeps its direction, but a range's short side must not weaken it. */
  shortened(pair) {
    const longest = this.ranges.map(({ low, high }) => Math.max(-low, high));
    const kept = pair.map((value, axis) => {
      const { low, high } = this.ranges[axis];
      const limit = value < 0 ? -low : high;
      return limit < longest[axis] ? clamp(value, { low, high }) : value;
    });
    const excess = kept.map((value, axis) => Math.abs(value) / longest[axis]);
    return kept.map((value) => value / Math.max(1, ...excess));
  }

  nudge(right, up) {
    const { polar, parts } = this.grip;
    let steps = polar ? [-right, up] : [right, up * this.painter.camera.flip];
    if (!this.ranges.every(Boolean)) steps = Array(2).fill(steps[0] + steps[1]);
    const step = (axis) => steps[axis] * (this.ranges[axis]?.step ?? 0);
    this.set(this.lookUp(parts).map((value, axis) => value + step(axis)));
  }

  set(pair) {
    const changes = {};
    this.ranges.forEach((range, axis) => {
      const name = this.grip.parts[axis];
      if (range && pair[axis] !== this.toy.values[name]) {
        changes[name] = snap(pair[axis], range);
      }
    });
    this.toy.set(changes);
  }

  place() {
    const [x, y] = this.painter.toPixels(this.point());
    const share = 100 / this.painter.camera.sheet[0];
    const { element } = this;
    const isFixed = (part) => !(part in this.toy.ranges) || this.toy.isHeld(part);
    element.hidden = this.grip.parts.every(isFixed);
    element.style.transform = `translate(${x * share}cqw, ${y * share}cqw)`;
    const pair = this.lookUp(this.grip.parts);
    const said = this.ranges.flatMap((range, axis) =>
      range ? `${range.description} ${pair[axis]}` : [],
    );
    element.setAttribute("aria-valuenow", pair[this.ranges.findIndex(Boolean)]);
    element.setAttribute("aria-valuetext", said.join(", "));
  }
}
