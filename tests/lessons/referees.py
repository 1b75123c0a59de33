"""How each toy's run must end, by flights that share no code with the course.

A referee takes the controls' values and gives an ending, or None if it is too close to
call. The numbers are those of the lessons' own settings.
"""

import math
from dataclasses import dataclass

import numpy as np

from course_lib.arena import survey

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


def cannon(angle, speed):
    ending = fly(polar(speed, angle), walls=[(29, 31, 3.7)]).against((30, 5), 1.2)
    return unless_hopeless(ending, (30, 5), 1.2, 22)


def falling_crate(angle, speed):
    crate = moving((24, 16), 0, (0, -9.8), floor=1)
    ending = fly(polar(speed, angle)).against(crate, 1.2)
    return unless_hopeless(ending, crate, 1.2, speed)


def thruster(velocity_x, acceleration_x, velocity_y, acceleration_y):
    velocity, push = (velocity_x, velocity_y), (acceleration_x, acceleration_y)
    times = np.arange(0, 20, TICK)
    gaps = np.linalg.norm(moving((-24, -6), velocity, push)(times), axis=1)
    speeds = np.linalg.norm(velocity + np.outer(times, push), axis=1)
    worst = np.maximum(gaps - 2.5, speeds - 2).min()
    return within(worst + 1, 1, outside=MISSED)


def two_laptops(tester_rate, ledge_y):
    def peak(rate):
        return max(n / rate * (10 - 15 * (n + 1) / rate) for n in range(rate))

    return "hit" if min(peak(144), peak(tester_rate)) >= ledge_y else "landed"


def cliff_cannon(angle, height, hoop_x):
    landing = fly(polar(20, angle), np.array([0, height])).points[-1]
    return within(abs(landing[0] - hoop_x), 2)


def slingshot(pointer_x, pointer_y):
    pull, fork = -np.array([pointer_x, pointer_y]), np.array([0, 6])
    velocity = pull * 2.5 * min(1, 6 / max(math.hypot(*pull), 1e-9))
    flight = fly(velocity, fork, walls=[(-0.1, 0.1, 4.7), (18.8, 21.2, 0.5)])
    return unless_hopeless(flight.against((20, 2), 1.3), (20, 2), 1.3, 15, start=fork)


def guess_the_speed(speed, balcony_x, balcony_y):
    crate, tower = (balcony_x, balcony_y), (balcony_x + 1.5, balcony_x + 4.5)
    ending = fly(polar(speed, 45), walls=[(*tower, balcony_y + 2)]).against(crate, 1)
    fastest = fly(polar(30, 45))
    if ending is None or np.interp(balcony_x, *fastest.points.T) > balcony_y:
        return ending
    return {"hit": ending, "landed": "out of reach"}.get(fastest.against(crate, 1))


def move_the_target(speed, truck_x, truck_y, wall_top_y):
    spare = speed**4 - 9.8 * (9.8 * truck_x**2 + 2 * truck_y * speed**2)
    if spare < 0:
        return "out of reach"
    endings = [
        fly(polar(speed, np.degrees(angle)), walls=[(17.5, 18.5, wall_top_y)]).against(
            (truck_x, truck_y), 0.1
        )
        for root in (-1, 1)
        for angle in [math.atan2(speed**2 + root * spare**0.5, 9.8 * truck_x)]
    ]
    return "hit" if "hit" in endings else endings[0] and endings[1]


def lead_the_ship(angle, speed, target_velocity_x, target_velocity_y):
    ship = moving((30, 5), (target_velocity_x, target_velocity_y))
    flight = fly(polar(speed, angle), gravity=0, floor=-math.inf)
    gaps = np.linalg.norm(flight.points - ship(flight.times), axis=1)
    if gaps[-1] < gaps[-2]:
        flight.stop = "out of time"
    return unless_hopeless(flight.against(ship, 1.5), ship, 1.5, speed, gravity=0)


def lead_by_eye(angle, speed, target_velocity_x, target_velocity_y):
    drone = moving((20, 12), (target_velocity_x, target_velocity_y), floor=0)
    return unless_hopeless(fly(polar(speed, angle)).against(drone, 1), drone, 1, speed)


def paddle(facing, hoop_x, hoop_y):
    velocity, normal = np.array([8.0, -6]), polar(1, facing)
    ball, miss = (9, 1.5) - 0.8 * velocity, math.inf
    for tick in range(760):
        if tick == 160:
            velocity -= 2 * (velocity @ normal) * normal
        ball += velocity / 200
        for axis, size in enumerate((20, 9)):
            if ball[axis] > size or (axis == 0 and ball[0] < 0):
                ball[axis] = 2 * ball[axis].clip(0, size) - ball[axis]
                velocity[axis] *= -1
        miss = min(miss, math.dist(ball, (hoop_x, hoop_y)))
    return within(miss, 0.75, outside=MISSED)


def air(angle, speed, drag_q, wind):
    def pull(velocity):
        breeze = velocity - (wind, 0)
        return -drag_q * math.hypot(*breeze) * breeze - (0, 9.8)

    def midpoint(velocity, dt):
        half = velocity + pull(velocity) * dt / 2
        return half * dt, velocity + pull(half) * dt

    return stepped(polar(speed, angle), midpoint, 1 / 200).against((30, 0), 1)


def falls_short(aim_past_by, flag_x):
    def godot(velocity, dt):
        velocity = velocity * (1 - 0.1 * dt) - (0, 9.8 * dt)
        return velocity * dt, velocity

    velocity = polar(math.sqrt(9.8 * (flag_x + aim_past_by)), 45)
    return stepped(velocity, godot, 1 / 60).against((flag_x, 0), 0.5)


def turret_by_hand(yaw, pitch, speed):
    level, rise = polar(speed, pitch)
    x, z = polar(level, yaw)
    ending = fly((x, rise, z)).against(moving((22, 0, -6), (0, 0, 5)), 1)

    def seen_from_the_side(times):
        return np.outer(np.hypot(22, 5 * times - 6), (1, 0))

    return unless_hopeless(ending, seen_from_the_side, 1, speed)


def tune_the_jump(gravity, jump_speed):
    points = fly((6, jump_speed), gravity=gravity).points
    return within(math.dist(points[points[:, 1].argmax()], (2.4, 2.5)), 0.15)


def long_gun(angle, drone_x, drone_y):
    flight = fly(polar(20, angle), polar(3, angle), floor=-1.2)
    drone = (drone_x, drone_y)
    return unless_hopeless(flight.against(drone, 0.8), drone, 0.8, 20, barrel=3)


def corner(walked, pace, cross_x, cross_y):
    if (share := 9.8 * math.hypot(cross_x, cross_y) / 18**2) > 1:
        return "out of reach"
    walked += pace * 2 * 18 * math.cos(math.asin(share) / 2) / 9.8
    milestones = [0, 10, 20, 40, 50, 60]
    x = np.interp(walked, milestones, [30, 20, 20, 0, 0, -10])
    z = np.interp(walked, milestones, [-6, -6, 4, 4, 14, 14])
    return within(math.dist((x, z), (cross_x, cross_y)), 1.5)


def under_fire(angle_error, you_x):
    aim = math.degrees(math.asin(9.8 * you_x / 400) / 2)
    errors = np.linspace(-angle_error, angle_error, 12)
    offs = sorted(abs(fly(polar(20, aim + e)).points[-1, 0] - you_x) for e in errors)
    return within(offs[4], 1)


def fireball(speed, turn_rate, drone_x, drone_y):
    x = y = heading = 0
    miss, most = math.hypot(drone_x, drone_y), turn_rate / 60
    for _ in range(480):
        turn = math.remainder(math.atan2(drone_y - y, drone_x - x) - heading, math.tau)
        heading += min(max(turn, -most), most)
        for _ in range(10):
            x, y = (
                x + speed * math.cos(heading) / 600,
                y + speed * math.sin(heading) / 600,
            )
            miss = min(miss, math.hypot(drone_x - x, drone_y - y))
    return within(miss, 1, outside=MISSED)


HILLS = (
    [-6, -3, 6, 12, 17, 21, 26, 32, 37, 41, 47, 52],
    [6, 0, 0, 3, 9, 7, 1, 0, 3, 2, 5, 14],
)


def grenade(angle, speed, fuse):
    """By small steps, which drift after many bounces, so it calls only clear cases."""
    (x, y), (across, up), dt = (0, 2), polar(speed, angle).tolist(), 1 / 1000
    slopes = np.diff(HILLS[1]) / np.diff(HILLS[0])
    for _ in range(round(fuse / dt)):
        x, y, up = x + across * dt, y + up * dt - 4.9 * dt * dt, up - 9.8 * dt
        if y < 14 and -6 < x < 52 and y < (floor := np.interp(x, *HILLS)):
            normal = np.array([-slopes[np.searchsorted(HILLS[0], x) - 1], 1])
            into = (normal @ (across, up)) * normal / (normal @ normal)
            if math.hypot(*into) < 0.3:
                return None
            y, (across, up) = floor, 0.8 * ((across, up) - into) - 0.5 * into
    if abs((miss := math.dist((x, y), (31, 1))) - 2.5) > 0.3:
        return within(miss, 2.5)


def mortar_by_hand(flight_time, **crosses):
    """The road and the paces are the game's own data."""
    shells = [
        ((crosses[f"{name}_x"], 0, crosses[f"{name}_y"]), 2 * n + flight_time)
        for n, name in enumerate(["first", "second", "third"])
    ]
    misses = [
        min(math.dist(point, creep.position_at(time)) for point, time in shells)
        for creep in survey(level=0).creeps
    ]
    return within(max(misses), 1.5)
