"""Seeded values, from which the lessons' data files make inputs."""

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


def loose(size, most=20):
    """A point with no ties, for tasks that leave them open."""
    return np.array([dice.uniform(-most, most) for _ in range(size)])


def into_a_wall():
    velocity, normal = point(2), point(2, 3) + 0.01
    return velocity, -math.copysign(1, velocity @ normal) * normal
