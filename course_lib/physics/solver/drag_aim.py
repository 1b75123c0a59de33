"""Aiming under quadratic drag, where P and Q depend on the shot they are to aim.

So we fire a trial shot, aim with its P and Q, and repeat until the aim stays put. That
is done roughly for all the sample times at once. Where that shows a clear hit, Newton's
method closes in on it. Where it leaves doubt, as at the edge of range, we search.
"""

import math
from bisect import bisect_left

import numpy as np
from numpy.typing import NDArray

from ...arguments import Values, Vector, length
from ..drag import Air, Drag
from ..flights import column
from .drag_flight import TOLERANCE
from .gaps import ROUNDING
from .media import Pair
from .problem import Aim, Problem
from .roots import NEARLY
from .scanning import scan

MOST_TRIALS = 200
WORST_MISS = 1e-7
ROUGH_TRIALS, ROUGH_STEPS = 3, 8
# A rough error nearer to 0 than this share of its terms may have the wrong sign.
DOUBT = 0.05
# A hit is clear if the sign changes, beyond doubt, within this many samples.
CLEAR_SPAN = 8
NEWTON_TRIALS = 10


class TrialShots:
    def __init__(self, problem: Problem, speed: float, drag: Drag) -> None:
        self.problem, self.speed, self.drag = problem, speed, drag
        self.air = Air(problem.medium.gravity, drag)
        self.pull = self.air.pull
        self.errors: dict[float, float] = {}
        self.hits: dict[float, Aim] = {}
        # The best muzzle velocity known for each time, in order of time.
        self.times: list[float] = []
        self.velocities: list[Vector] = []

    def aims(self) -> list[Aim]:
        problem = self.problem
        times = problem.sample_times(spacing=0.1)
        self.survey(np.union1d(times, [NEARLY * times[-1]]))
        found = scan(self.error, np.array(sorted(self.errors)))
        aims = (self.hits.get(time) or self.tested(time) for time in found)
        return [aim for aim in aims if aim and aim.time <= problem.limit]

    def tested(self, time: float) -> Aim | None:
        """Trial shots are not proven to settle, so nothing is returned unflown."""
        aim = self.problem.aim(self.guess(time).copy(), time)
        allowed = WORST_MISS * self.speed * (time + self.problem.head_start)
        miss = math.dist(aim.motion.position_at(time), aim.point)
        return aim if miss <= allowed + ROUNDING * math.hypot(*aim.point) else None

    def survey(self, times: Vector) -> None:
        """Notes an error of the right sign for these times, and any clear hits."""
        errors, doubts = self.rough_errors(times)
        doubtful = abs(errors) < doubts
        sure, solved = np.flatnonzero(~doubtful), np.zeros_like(doubtful)
        for i in np.flatnonzero(np.diff(errors[sure] > 0)):
            around = slice(sure[i], sure[i + 1] + 1)
            steady = len(set(np.diff(errors[around]) > 0)) == 1
            clear = steady and sure[i + 1] - sure[i] <= CLEAR_SPAN
            if clear and self.close_in(times[around], errors[around]):
                solved[around] = True
        wanted = doubtful & ~solved
        exact = solved.copy()
        # A gale can fool the rough errors, so any other change of sign is followed up.
        while (wanted := (wanted | beside_a_change(errors)) & ~exact).any():
            errors[wanted] = [self.error(time) for time in times[wanted].tolist()]
            exact |= wanted
        known = ~(doubtful & solved)
        self.errors.update(zip(times[known].tolist(), errors[known].tolist()))

    def close_in(self, times: Vector, errors: Vector) -> bool:
        """Newton's method on the aim and the time together. Whether it found a hit."""
        order = errors.argsort()
        time = float(np.interp(0, errors[order], times[order]))
        # A trial is the velocity and then the time, each as a share of these.
        units = np.append(np.full_like(self.problem.up, self.speed), time)
        trial, last, miss = np.append(self.guess(time), time) / units, None, 1.0
        for _ in range(NEWTON_TRIALS):
            trial[:-1] /= math.hypot(*trial[:-1].tolist())
            velocity, time = trial[:-1] * self.speed, float(trial[-1] * units[-1])
            if not times[0] < time < times[-1]:
                return False
            # While the aim is far out, a roughly flown shot will do.
            tolerance = max(TOLERANCE, 1e-4 * miss**2)
            miss, better = self.corrected(velocity, time, tolerance)
            better /= units
            better[:-1] /= math.hypot(*better[:-1].tolist())
            change, trial = better - trial, better.copy()
            if tolerance == TOLERANCE and max(miss, abs(change[-1])) < WORST_MISS / 10:
                velocity, time = better[:-1] * self.speed, float(better[-1] * units[-1])
                self.errors[time] = 0.0
                self.hits[time] = self.problem.aim(velocity, time)
                return True
            # P and Q shift with the aim too. The last two trials show by how much.
            if last and (trend := change - last[1]).any():
                trial -= (better - last[0]) * (change @ trend / (trend @ trend))
            last = better, change
        return False

    def corrected(
        self, velocity: Vector, time: float, tolerance: float
    ) -> tuple[float, Vector]:
        """How far this shot misses, as a share of speed × P, and a better trial."""
        problem, instant = self.problem, time * 1e-6
        shot = self.air.integration(velocity + problem.carried, tolerance)
        sums, rates = shot.at(time)
        before = sums - rates * instant
        now = problem.closing(problem.way(time), sums.real, sums.imag)
        way = problem.way(time - instant)
        trend = now - problem.closing(way, before.real, before.imag)
        size = math.hypot(*now.tolist())
        instants = (self.speed - size) * size / (float(now @ trend) or 1e-30)
        miss = math.dist(now.tolist(), velocity.tolist()) / self.speed
        return miss, np.append(now + instants * trend, time + instants * instant)

    def error(self, time: Values) -> Values:
        """Above 0 if the target is out of reach at this time, below 0 if within it."""
        if isinstance(time, np.ndarray):
            return np.array([self.errors[each] for each in time.tolist()])
        if time not in self.errors:
            self.errors[time] = self.settle(time)
        return self.errors[time]

    def guess(self, time: float) -> Vector:
        i = min(max(bisect_left(self.times, time), 1), len(self.times) - 1)
        (early, late), (first, second) = (
            self.times[i - 1 : i + 1],
            self.velocities[i - 1 : i + 1],
        )
        velocity = first + (second - first) * ((time - early) / (late - early))
        size = math.hypot(*velocity.tolist())
        return velocity * (self.speed / size) if size else second

    def settle(self, time: float) -> float:
        problem, velocity = self.problem, self.guess(time)
        way = problem.way(time)
        for _ in range(MOST_TRIALS):
            p, q = self.air.integration(velocity + problem.carried).sums(time)
            needed = problem.closing(way, p, q)
            error = math.hypot(*needed.tolist()) / self.speed - 1
            noise = TOLERANCE * (1 + float(q / p) * self.pull / self.speed)
            if error == -1:
                break
            before, velocity = velocity, needed / (1 + error)
            turn = math.dist(before.tolist(), velocity.tolist()) / self.speed
            # Far from a hit, a rough aim is enough to tell which side we are on.
            if turn <= max(0.02 * min(abs(error), 1), noise):
                break
        i = bisect_left(self.times, time)
        same = slice(i, i + (self.times[i : i + 1] == [time]))
        self.times[same], self.velocities[same] = [time], [velocity]
        return error if abs(error) > noise else 0.0

    def rough_errors(self, times: Vector) -> tuple[Vector, Vector]:
        """The errors, and how far each may be off."""
        problem, way = self.problem, self.problem.way(times)
        p, q = problem.medium.sums(times)
        velocities = 0 * way
        for trial in range(ROUGH_TRIALS + 1):
            needed = problem.closing(way, p, q)
            needed[~needed.any(axis=1)] = problem.up * self.speed * 1e-30
            speeds = length(needed)
            before, velocities = velocities, needed * column(self.speed / speeds)
            if trial < ROUGH_TRIALS:
                p, q = self.rough_sums(velocities + problem.carried, times)
        self.times, self.velocities = times.tolist(), list(velocities)
        drift = math.hypot(*(problem.carried - problem.medium.wind))
        turn = length(velocities - before) / self.speed
        terms = 1 + (q / p * self.pull + drift) / self.speed
        return speeds / self.speed - 1, (DOUBT + turn / 2) * terms

    def rough_sums(self, velocities: Vector, times: Vector) -> Pair:
        """A few steps, each longer than the last, and each as if drag were linear."""
        linear, quadratic = self.drag.linear, self.drag.quadratic
        airspeeds, up = velocities - self.problem.medium.wind, self.problem.up
        climb = airspeeds @ up
        level_squared = length(airspeeds - column(climb) * up) ** 2

        def rate(a: Values, b: Values) -> Vector:
            rise = a * climb - b * self.pull
            return linear + quadratic * np.sqrt(a * a * level_squared + rise * rise)

        quickest = rate(1, 0) + math.sqrt(quadratic * self.pull) + 1e-3 / times
        growth = (1 + quickest * times) ** (1 / ROUGH_STEPS)
        dt = (growth - 1) / quickest
        a, b, p, q = np.outer([1.0, 0, 0, 0], np.ones_like(times))
        for _ in range(ROUGH_STEPS):
            now = rate(a, b)
            kept = 1 / (1 + now * dt)
            mean = (now + rate(a * kept, (b + dt) * kept)) / 2
            mean = np.maximum(mean, 1e-6 / dt)
            lost = -np.expm1(-mean * dt)
            once = lost / mean
            p, q = p + a * once, q + b * once + (dt - once) / mean
            a, b, dt = a - a * lost, b - b * lost + once, dt * growth
        return p, q


def beside_a_change(errors: Vector) -> NDArray[np.bool_]:
    changes = np.diff(errors > 0)
    return np.append(changes, False) | np.append(False, changes)
