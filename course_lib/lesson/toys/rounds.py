"""Five seeded scenes, played by eye in one toy and by the learner's code in another."""

from collections.abc import Callable, Sequence

import numpy as np

from ...arguments import Vector
from ..checking.cases import Span, seeded

Dealt = dict[str, float | Vector]

SCENES, DEALS = 5, 60
BY_EYE = "By eye: {eye} of {scenes}."
BY_CODE = "Your code: {code} of {scenes}."

hits_by_eye: dict[str, int] = {}
"""By a round's scenes, so that running its cell again does not forget the score."""


class Round:
    """Each keyword is an argument of the toys, and its value is a span for `seeded`.

    `fair(**scene)` says whether a scene can be won. If too few can, there is no round.
    """

    def __init__(
        self,
        *,
        seed: int = 0,
        fair: Callable[..., object] = lambda **scene: True,
        **spans: Span,
    ) -> None:
        if not spans:
            raise ValueError("a Round needs something to deal, as in wind=(-5, 5)")
        self.names = list(spans)
        self.scenes: list[Dealt] = []
        for deal in range(DEALS):
            # `seeded` takes its seed from the spans, so one more span is a new deal.
            for _, *values in seeded(SCENES, (seed, seed + deal + 1), *spans.values()):
                scene = {
                    name: np.array(value, float) if np.ndim(value) else value
                    for name, value in zip(spans, values)
                }
                if fair(**scene):
                    self.scenes.append(scene)
                if len(self.scenes) == SCENES:
                    return
        self.scenes = []

    def score(self, hits: Sequence[bool], *, by_code: bool) -> str:
        """Record a finished round, and say how it went."""
        key, said = repr(self.scenes), []
        if not by_code:
            hits_by_eye[key] = sum(hits)
        if key in hits_by_eye:
            said.append(BY_EYE.format(eye=hits_by_eye[key], scenes=SCENES))
        if by_code:
            said.append(BY_CODE.format(code=sum(hits), scenes=SCENES))
        return " ".join(said)
