"""What lesson 00 tells the reader to do, flown."""

import numpy as np
import pytest
from helpers.toys import fire, settings_of, solved
from lessons.flights import fly, polar

pytestmark = pytest.mark.slow


def test_the_shot_for_a_chosen_time_cannot_be_made_to_miss():
    toy = solved("00").toys["choose_a_time"]
    assert {fire(toy, values)[0].ending for values in settings_of(toy, 30)} == {"hit"}


@pytest.mark.parametrize("flag", [(30, 5), (30, 0), (0, 12), (-20, -9)])
@pytest.mark.parametrize("time", [0.3, 2, 7])
def test_aiming_above_the_flag_by_the_drop_arrives_on_time(flag, time):
    drop = solved("00").names["drop"](time, 9.8)
    flight = fly(np.add(flag, (0, drop)) / time, floor=-np.inf)
    assert flight.points[flight.times.searchsorted(time)] == pytest.approx(
        flag, abs=0.06
    )


@pytest.mark.parametrize("degrees", [10, 45, 80])
def test_twice_the_speed_goes_four_times_as_far(degrees):
    slow, fast = (fly(polar(speed, degrees)).points[-1, 0] for speed in (10, 20))
    assert fast / slow == pytest.approx(4, rel=0.01)
