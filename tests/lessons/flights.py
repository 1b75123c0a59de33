"""Flights that share no code with the course, for the referees of the toys."""

import math
from dataclasses import dataclass

import numpy as np

TICK = 1 / 2000
CLOSE = 0.03  # metres
MISSED = ("landed", "passed", "out of time", "out of reach")


def polar(speed, degrees):
    return speed * np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def moving(start, velocity=0, push=0, floor=-math.inf):
    """Where a target is at an array of times. It stays where it meets the floor."""

    def place(times):
        def at(t):
            return start + np.multiply(t, velocity) + np.multiply(t * t / 2, push)

        under = times[at(times[:, None])[:, 1] < floor]
        return at(times.clip(0, under.min(initial=math.inf))[:, None])

    start = np.array(start, float)
    return place


@dataclass
class Flight:
    times: np.ndarray
    points: np.ndarray
    stop: str

    def against(self, target, radius):
        place = target if callable(target) else moving(target)
        miss = np.linalg.norm(self.points - place(self.times), axis=1).min()
        return within(miss, radius, "hit", self.stop)


def within(miss, radius, inside="hit", outside="landed"):
    if abs(miss - radius) > min(CLOSE, radius / 2):
        return inside if miss < radius else outside


def fly(velocity, start=0, gravity=9.8, floor=0, walls=(), seconds=12):
    """Walls are (left, right, height)."""
    times, down = np.arange(0, seconds, TICK), -np.eye(len(velocity))[1] * gravity
    points = moving(start + 0 * down, velocity, down)(times)
    x, y = points.T[:2]
    walled = np.zeros(len(times), bool)
    for left, right, height in walls:
        walled |= (left < x) & (x < right) & (y < height) & (y > floor)
    for last in np.flatnonzero(walled | (y < floor))[:1]:
        stop = "blocked" if walled[last] else "landed"
        return Flight(times[: last + 1], points[: last + 1], stop)
    return Flight(times, points, "passed")


def stepped(velocity, step, dt):
    points, velocity = [np.zeros(2)], np.array(velocity)
    while points[-1][1] >= 0:
        move, velocity = step(velocity, dt)
        points.append(points[-1] + move)
    fine = np.linspace(0, len(points) - 1, 8 * len(points))
    rows = np.column_stack(
        [np.interp(fine, range(len(points)), c) for c in np.transpose(points)]
    )
    above = rows[:, 1] >= 0
    return Flight(fine[above] * dt, rows[above], "landed")


def unless_hopeless(ending, target, radius, speed, gravity=9.8, start=0, barrel=0):
    """Tries every angle. The shells may go through the ground and through walls."""
    if ending in ("hit", None):
        return ending
    place = target if callable(target) else moving(target)
    times = np.geomspace(0.01, 1e4 if gravity == 0 else 12, 6000)
    gaps = place(times) - start + np.outer(times**2 / 2, (0, gravity))
    # At each time, the best angle is the one that points along this gap.
    miss = (np.linalg.norm(gaps, axis=1) - barrel - speed * times).min()
    return within(miss, radius, ending, "out of reach")
