"""Inputs for each function, from its task's own words and not from its judge."""

import math
import random

import numpy as np

dice = random.Random()


def real(low, high):
    """Often whole, so that zeros and ties come up."""
    value = dice.uniform(low, high)
    return (
        float(round(value))
        if dice.random() < 0.4 and low <= round(value) <= high
        else value
    )


def point(size, most=20):
    return np.array([real(-most, most) for _ in range(size)])


def gravity():
    return real(1, 26)


def crate():
    time, g = real(0, 6), gravity()
    return g * time**2 / 2 + real(0, 50), time, g


def hero():
    speed, g, dt = real(5, 900), real(10, 2000), dice.uniform(0.01, 0.3)
    return (
        real(-100, 900),
        speed,
        g,
        dt,
        dice.randint(0, min(400, int(2 * speed / g / dt))),
    )


def savings():
    tick = 2.0 ** dice.randint(-7, 0)
    return tick * dice.randrange(4) / 4, tick * dice.randrange(36) / 4, tick


def shell():
    return real(-60, 60), real(-30, 30), real(5, 40), gravity()


def wall():
    x = real(5, 60)
    return x, *shell()[1:], x * dice.uniform(0.05, 0.95), real(0.5, 30)


def heading():
    side, into = dice.choice(
        [("top", 0), ("right", 90), ("bottom", 180), ("left", 270)]
    )
    return (into + real(-89, 89)) % 360, side


def into_a_wall():
    velocity, normal = point(2), point(2, 3) + 0.01
    return velocity, -math.copysign(1, velocity @ normal) * normal


def box():
    size = np.array([real(2, 8), real(2, 8)])
    position = [dice.choice([0, side, real(-2, side + 2)]) for side in size]
    return np.array(position, float), point(2, 3), size


def cushion():
    wall_y, side = real(-9, 9), dice.choice([-1, 1])
    ball, pocket = (np.array([real(-9, 9), wall_y + side * real(0.5, 9)]) for _ in "bp")
    return ball, pocket, wall_y


def update():
    sent_at = real(0, 90)
    return point(2), point(2), sent_at, sent_at + real(0, 4), real(0, 3)


def target():
    size = dice.choice([2, 3])
    down = np.insert(point(size - 1, 2), 1, -gravity())
    return point(size, 40) + 0.1, point(size, 9), point(size, 3), real(10, 45), down


def loose(size, most=20):
    """A point with no ties, for tasks that leave them open."""
    return np.array([dice.uniform(-most, most) for _ in range(size)])


def long_gun():
    return real(8, 30), real(0, 5), gravity()


def road():
    return np.array([loose(2, 25) for _ in range(dice.randint(2, 6))])


def samples():
    count = dice.randint(2, 9)
    return np.cumsum(abs(loose(count, 2))), loose(count)


def queue():
    count, length = dice.randint(1, 6), real(20, 200)
    return abs(loose(count, length)), abs(loose(count, 9)), length, real(1, 9)


def hills():
    return np.array([(x, dice.uniform(-9, 4)) for x in range(-40, 41, 16)])


def over_hills():
    return np.array([real(-30, 30), real(5, 9)])


def rough_ground():
    velocity, normal = into_a_wall()
    return velocity, normal / np.linalg.norm(normal), real(0, 1), real(0, 1)


INPUTS = {
    "crate_height": crate,
    "distance_moved": lambda: (real(0, 12), real(-30, 30), real(-9, 9)),
    "car_distance": lambda: (real(0, 12), real(0, 30), real(0.5, 9)),
    "exact_step": lambda: (real(-9, 9), real(-9, 9), real(-30, 30), real(0.01, 2)),
    "screen_jump": hero,
    "ticks_due": savings,
    "split_velocity": lambda: (real(0, 50), real(-180, 180)),
    "time_to_land": lambda: (real(0, 50), real(-20, 20), gravity()),
    "farthest_angle": lambda: (real(0, 90), real(3, 40), gravity()),
    "limit_pull": lambda: (point(2, 6), real(0.5, 8)),
    "preview_points": lambda: (abs(point(2, 9)) + 0.013, point(2), gravity()),
    "pull_preview": lambda: (
        real(0, 3),
        point(2),
        point(2, 5),
        real(1, 9),
        real(0.2, 9),
        gravity(),
    ),
    "preview_dot": lambda: (real(0, 3), point(2), point(2), gravity(), real(-1, 4)),
    "catapult_speed": lambda: (real(1, 60), real(-9, 9), real(-1.2, 1.4), gravity()),
    "catapult_velocity": lambda: (point(3), point(3) + 0.1, real(-1, 1.4), gravity()),
    "timed_velocity": lambda: (point(3), point(3), real(0.2, 6), gravity()),
    "in_reach": shell,
    "firing_angle": shell,
    "angle_over_wall": wall,
    "bearing": lambda: (point(2, 4), point(2, 4)),
    "bullet_velocity": lambda: (point(2), point(2) + 0.1, point(2, 15), real(4, 30)),
    "dead_reckon": update,
    "mortar_lead": lambda: (real(25, 100), real(-4, 6), real(6, 26)),
    "intercept": target,
    "new_heading": heading,
    "ricochet": into_a_wall,
    "wall_check": box,
    "bank_point": cushion,
    "air_drag": lambda: (point(2), real(0, 2)),
    "drag_range": lambda: (
        real(12, 50),
        real(0.3, 1.3),
        real(0, 0.06),
        real(3, 20),
        real(0, 30),
    ),
    "speed_into_wind": lambda: (real(2, 60), real(-3, 6)),
    "unity_tick": lambda: (point(2), point(2), point(2), real(0, 4), real(0.01, 0.2)),
    "engine_velocity": lambda: (
        point(3),
        point(3, 6),
        dice.randint(5, 150),
        point(3, 12),
        real(0, 2),
        real(0.01, 0.05),
    ),
    "launch_impulse": lambda: (point(3), point(3), real(0.1, 50)),
    "turret_order": lambda: (point(3) + 0.01,),
    "jump_settings": lambda: (real(0.1, 200), real(0.1, 3)),
    "widest_gap": lambda: (
        real(-5, 5),
        real(0.5, 5),
        real(0.1, 2),
        real(1, 4),
        real(1, 12),
    ),
    "exact_jump_speed": lambda: (real(0.2, 200), real(9, 2000), real(0.01, 0.2)),
    "plan_jump": lambda: (point(2, 9), point(2, 9), real(0.1, 4), gravity()),
    "muzzle_position": lambda: (point(2), real(-4, 4), real(0, 6)),
    "barrel_angle": lambda: (loose(2, 30), *long_gun()),
    "delayed_shot": lambda: (
        loose(2, 30),
        point(2, 7),
        real(8, 30),
        real(0, 5),
        real(0, 3),
        gravity(),
    ),
    "allowed_angle": lambda: (
        loose(2, 15) + (15, 0),
        *long_gun(),
        *sorted(loose(2, 1.6)),
    ),
    "point_on_road": lambda: (road(), real(0, 90)),
    "crossings": samples,
    "lob_time": lambda: (road(), real(1, 9), real(8, 30), gravity()),
    "most_urgent": queue,
    "landing_point": lambda: (over_hills(), loose(2), gravity(), hills()),
    "clear_shot": lambda: (
        over_hills(),
        over_hills() + 0.1,
        real(9, 30),
        gravity(),
        hills(),
    ),
    "rough_bounce": rough_ground,
    "fuse_point": lambda: (
        over_hills(),
        loose(2, 12),
        gravity(),
        hills(),
        real(0.5, 7),
    ),
    "disc_point": lambda: (real(0, 1), real(0, 1), real(0.1, 20)),
    "fair_aim": lambda: (point(2), real(0.2, 5), real(0.02, 1), real(0, 1), real(0, 1)),
    "hoop_velocity": lambda: (
        np.array([real(3, 20), real(-1, 6)]),
        real(0.5, 1.4),
        gravity(),
    ),
    "will_orbit": lambda: (loose(2), loose(2), real(0.3, 5)),
    "steer": lambda: (loose(2), loose(2), real(0, 6), real(0.005, 0.3)),
    "navigate": lambda: (loose(2, 40), point(2), point(2), real(1, 6), real(0.5, 6)),
    "lob_order": lambda: (loose(3, 40), real(2, 6), real(0, 4), gravity()),
}


# Any symbol that is not here is a positive number.
SYMBOLS = {
    "stopping_distance": {"a": (-9, -0.1)},
    "smoother_step": {"u": (0, 1)},
    "apex_height": {"theta": (0, 1.57)},
    "upward_by_ground_speed": {"y": (-30, 30)},
    "greatest_reach": {"y": (-30, 5), "s": (20, 60)},
    "chase_distance": {"s": (20, 60)},
    "upward_needed": dict.fromkeys(["d_y", "w_y", "a_y"], (-20, 20)),
    "third_peak": {"e": (0, 1)},
    "barrel_chase_time": {"s": (20, 60)},
    "slope_time": {"v_y": (20, 40), "m": (-1, 1)},
    "scatter_radius": {"p": (0, 1)},
}


def substitutions(name, symbols, count):
    dice.seed(name)
    for _ in range(count):
        values = {}
        for symbol in sorted({symbol.name for symbol in symbols}):
            span = SYMBOLS.get(name, {}).get(symbol, (0.1, 19))
            values[symbol] = (
                dice.randint(1, 99) if symbol == "n" else dice.uniform(*span)
            )
        yield {symbol: values[symbol.name] for symbol in symbols}


def inputs(name, count):
    dice.seed(name)
    return [INPUTS[name]() for _ in range(count)]
