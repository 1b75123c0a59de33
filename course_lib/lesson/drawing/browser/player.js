// Plays a film by the browser's clock. Fire and replays both use it.

const mix = (from, to, share) => from + (to - from) * share;

function shapesOf(film, index) {
  return film.frames[index].shapes.map((number) => {
    const shape = film.shapes[number];
    return { ...shape, whole: film.paths[shape.path] };
  });
}

/** A shape part of the way to its next frame, unless that is another thing. */
function between(from, to, share, farthest) {
  const alike =
    to?.kind === from.kind && to.glyph === from.glyph && to.color === from.color;
  if (alike && from.trail && from.path === to.path) {
    const count = Math.round(mix(from.count, to.count, share));
    return { ...from, points: from.whole.slice(0, count) };
  }
  const points = from.whole.slice(0, from.count);
  const near = (point, i) =>
    point.every((value, axis) => Math.abs(to.whole[i][axis] - value) < farthest);
  if (!(alike && from.count === to.count && points.every(near))) {
    return { ...from, points };
  }
  const moved = points.map((point, i) =>
    point.map((value, axis) => mix(value, to.whole[i][axis], share)),
  );
  return { ...from, points: moved };
}

export class Player {
  /** `show` is called with each frame. */
  constructor(show) {
    this.show = show;
    this.playing = false;
  }

  load(film, time = 0) {
    this.film = film;
    this.seek(time);
  }

  seek(time) {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.goTo(time);
  }

  play() {
    const { seconds } = this.film;
    const began = performance.now() - (this.time < seconds ? this.time * 1000 : 0);
    const tick = () => {
      const time = (performance.now() - began) / 1000;
      this.playing = time < seconds;
      this.goTo(time);
      if (this.playing) this.request = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(this.request);
    tick();
  }

  goTo(time) {
    this.time = Math.min(time, this.film.seconds);
    this.show(this.frameAt(this.time));
  }

  frameAt(time) {
    const { frames, seconds, camera } = this.film;
    const place = seconds ? (time / seconds) * (frames.length - 1) : 0;
    const index = Math.floor(place);
    const next = place > index ? shapesOf(this.film, index + 1) : [];
    const shapes = shapesOf(this.film, index).map((shape, number) =>
      between(shape, next[number], place - index, 90 / camera.scale),
    );
    return { ...frames[index], shapes };
  }
}
