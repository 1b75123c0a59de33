// Paints a frame's shapes as SVG, as still.py does with matplotlib.

const WALL_EDGE = 4;
const GHOST = 0.45;

function node(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  made.append(...children);
  return made;
}

const route = (pixels) =>
  "M" + pixels.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ");

const paintOf = (color) => `var(--${color})`;

export class Painter {
  constructor(alt, look) {
    this.look = look;
    this.axes = node("g", { class: "course-axes" });
    this.marks = node("svg", { class: "course-marks" });
    const about = { class: "course-picture", role: "img", "aria-label": alt };
    this.svg = node("svg", about, this.axes, this.marks);
  }

  aim(camera) {
    const key = JSON.stringify(camera);
    if (key === this.cameraKey) return;
    this.cameraKey = key;
    this.home = camera;
    this.camera = { ...camera };
    if (this.turned) this.turnBy(0, 0);
    const [x, y, width, height] = camera.box;
    const frame = { x, y, width, height };
    this.svg.setAttribute("viewBox", `0 0 ${camera.sheet.join(" ")}`);
    this.marks.setAttribute("viewBox", camera.box.join(" "));
    for (const name in frame) this.marks.setAttribute(name, frame[name]);
    this.axes.replaceChildren(this.backdrop(frame));
    if (camera.ticks) this.axes.append(...this.ruler());
  }

  backdrop(frame) {
    const { box, background, scatter } = this.camera;
    const things = scatter.flatMap(([glyph, radius, places]) =>
      this.look.glyphs[glyph].map(([color, , outline]) => {
        const copy = ([x, y]) =>
          route(outline.map(([a, b]) => [x + a * radius, box[3] - y - b * radius]));
        return node("path", { d: places.map(copy).join("z"), fill: paintOf(color) });
      }),
    );
    const behind = { width: box[2], height: box[3], fill: paintOf(background) };
    return node("svg", frame, node("rect", behind), ...things);
  }

  ruler() {
    const { box, sheet, ticks, titles, ground, soil } = this.camera;
    const [left, top, width, height] = box;
    const bottom = top + height;
    const made = [];
    const rule = (d, color) => made.push(node("path", { d, stroke: paintOf(color) }));
    const write = (words, where) => made.push(node("text", where, words));
    for (const [value, words] of ticks[0]) {
      const [x] = this.toPixels([value, 0]);
      rule(`M${x} ${top}V${bottom}`, "grid");
      write(words, { x, y: bottom + 12 });
    }
    for (const [value, words] of ticks[1]) {
      const [, y] = this.toPixels([0, value]);
      rule(`M${left} ${y}h${width}`, "grid");
      write(words, { x: left - 7, y, style: "text-anchor:end" });
    }
    if (ground !== null) {
      const [, y] = this.toPixels([0, ground]);
      const d = `M${left} ${y}h${width}V${bottom}H${left}`;
      made.push(node("path", { d, fill: paintOf(soil) }));
    }
    rule(`M${left} ${top}V${bottom}M${left} ${bottom}h${width}`, "grey");
    write(titles[0], { x: left + width / 2, y: sheet[1] - 11 });
    write(titles[1], { transform: `translate(14 ${top + height / 2})rotate(-90)` });
    return made;
  }

  flatten(point) {
    if (point.length === 2) return point;
    const [x, y, z] = point;
    const { turn, tilt } = this.camera;
    const depth = x * Math.sin(turn) + z * Math.cos(turn);
    return [
      x * Math.cos(turn) - z * Math.sin(turn),
      y * Math.cos(tilt) - depth * Math.sin(tilt),
    ];
  }

  toPixels(point) {
    const { box, middle, scale, flip } = this.camera;
    const [x, y] = this.flatten(point);
    return [
      box[0] + box[2] / 2 + (x - middle[0]) * scale,
      box[1] + box[3] / 2 - (y - middle[1]) * scale * flip,
    ];
  }

  underPointer(event) {
    const { box, middle, scale, flip, sheet } = this.camera;
    const onScreen = this.svg.getBoundingClientRect();
    const zoom = sheet[0] / onScreen.width;
    const right = (event.clientX - onScreen.left) * zoom - box[0] - box[2] / 2;
    const down = (event.clientY - onScreen.top) * zoom - box[1] - box[3] / 2;
    return [middle[0] + right / scale, middle[1] - (down / scale) * flip];
  }

  turnBy(turn, tilt) {
    const { camera, home } = this;
    const before = this.turned ?? home;
    this.turned = {
      turn: before.turn + turn,
      tilt: Math.min(Math.max(before.tilt + tilt, 0.05), Math.PI / 2),
    };
    Object.assign(camera, this.turned);
    const flat = home.hull.map((point) => this.flatten(point));
    const ends = [0, 1].map((axis) => {
      const values = flat.map((point) => point[axis]);
      return [Math.min(...values), Math.max(...values)];
    });
    const room = (axis) => home.box[2 + axis] - home.padding[axis];
    const fits = ends.map(([low, high], axis) => room(axis) / (high - low));
    camera.middle = ends.map(([low, high]) => (low + high) / 2);
    camera.scale = Math.min(...fits, home.scale);
  }

  paint(shapes, note, ghosts) {
    this.written = [];
    const made = shapes.map((shape) => this[shape.kind](shape));
    const faded = ghosts.map((ghost, index) => {
      const line = this.line({ ...ghost, faint: true });
      line.setAttribute("opacity", GHOST * 0.75 ** (ghosts.length - 1 - index));
      line.dataset.ghost = "";
      return line;
    });
    made.splice(shapes.filter((shape) => shape.kind === "area").length, 0, ...faded);
    if (note) {
      const [left, top, width] = this.camera.box;
      const where = { x: left + width / 2, y: top + 13, fill: paintOf("ink") };
      made.push(node("text", { ...where, "font-weight": "bold" }, note));
    }
    this.marks.replaceChildren(...made);
  }

  outline(shape) {
    return route(shape.points.map((point) => this.toPixels(point)));
  }

  line(shape) {
    const [width, dashes] = shape.faint ? [1.4, []] : this.look.pens[shape.color];
    return node("path", {
      d: this.outline(shape),
      fill: "none",
      stroke: paintOf(shape.color),
      "stroke-width": width,
      "stroke-dasharray": dashes.map((dash) => dash * width).join(" ") || "none",
      opacity: shape.faint ? this.look.faint : 1,
    });
  }

  area(shape) {
    return node("path", {
      d: this.outline(shape) + "z",
      fill: paintOf(shape.color),
      stroke: paintOf(shape.color),
      "stroke-width": shape.color === "stone" ? WALL_EDGE : 0,
      opacity: shape.faint ? this.look.faint : 1,
    });
  }

  glyph(shape) {
    const parts = this.look.glyphs[shape.glyph].map(([color, turns, outline]) => {
      const copies = shape.points.map((point, index) => {
        const [x, y] = this.toPixels(point);
        const [right, up] = this.flatten(shape.directions?.[index] ?? [0, 0]);
        const heading = turns ? Math.atan2(up * this.camera.flip, right) : 0;
        const mirror = !turns && right < 0 ? -1 : 1;
        const cos = Math.cos(heading - shape.tip) * shape.radius;
        const sin = Math.sin(heading - shape.tip) * shape.radius;
        return route(
          outline.map(([a, b]) => [
            x + mirror * a * cos - b * sin,
            y - mirror * a * sin - b * cos,
          ]),
        );
      });
      const fill = paintOf(color === "own" ? shape.color : color);
      return node("path", { d: copies.join("z") + "z", fill });
    });
    const opacity = shape.faint ? this.look.faint : 1;
    return node("g", { "data-glyph": shape.glyph, opacity }, ...parts);
  }

  text({ points, offset, half, leader, words, color }) {
    const [x, y] = this.toPixels(points[0]);
    const middle = [x + offset[0], y - offset[1]];
    const group = node("g", { fill: paintOf(color) });
    // Labels were placed for the first angle of a 3D view; at others, some must go.
    const covers = ([other, size]) =>
      [0, 1].every((i) => Math.abs(other[i] - middle[i]) < size[i] + half[i] - 2);
    if (this.turned && this.written.some(covers)) return group;
    this.written.push([middle, half]);
    if (leader) {
      const d = route(leader.map(([right, up]) => [x + right, y - up]));
      group.append(node("path", { d, stroke: paintOf(color), "stroke-width": 0.8 }));
    }
    // A browser's font is narrower than the room kept, so hug the thing named.
    const side = Math.abs(offset[0]) > half[0] ? Math.sign(offset[0]) : 0;
    const style = `text-anchor:${["end", "middle", "start"][side + 1]}`;
    words.split("\n").forEach((line, row) => {
      const at = {
        x: middle[0] - side * half[0],
        y: middle[1] - half[1] + 8 + 16 * row,
      };
      group.append(node("text", { ...at, style }, line));
    });
    return group;
  }
}
