"""Where a ball first meets a line of walls, in 2D."""

from numpy.typing import ArrayLike

from .flights import Followed, as_flight
from .solver.contact import Hit, Search
from .solver.walls import Terrain


def first_hit(flight: Followed, points: ArrayLike, *, radius: float = 0) -> Hit | None:
    """Where a 2D `flight` first meets the walls that join the `points`, or None.

    The walls have no thickness and stop a ball of this `radius` from either side. The
    answer has the `time`, the `point` of the ball's centre and the unit `normal`.
    A function is followed for a minute, and any other flight for an hour.

    >>> from course_lib import Motion
    >>> hit = first_hit(Motion((0, 0), (10, 20), (0, -10)), [(30, 0), (30, 20)])
    >>> round(hit.time, 6), hit.point.round(6), hit.normal
    (3.0, array([30., 15.]), array([-1.,  0.]))
    """
    flight = as_flight(flight, "flight")
    contact = Search(Terrain(points, radius), flight).first_contact(flight.horizon)
    return contact and contact.hit
