extends RefCounted
## Flights worked out by sums, in 2D or 3D. The stations use them to aim their own guns, and
## to find what would have made a miss hit. They never decide a score.


## A rigid body's place at each tick, from tick 0.
static func path(
	start: Variant, velocity: Variant, gravity: Variant, tick: float, damping: float, ticks: int
) -> Array:
	var places := [start]
	for _tick in ticks:
		velocity = velocity * (1 - damping * tick) + gravity * tick
		places.append(places[-1] + velocity * tick)
	return places


## The velocity that carries a rigid body across `gap` in `ticks`.
static func velocity_for(
	gap: Variant, gravity: Variant, tick: float, damping: float, ticks: int
) -> Variant:
	var coast: float = path(0.0, 1.0, 0.0, tick, damping, ticks)[-1]
	var fall: float = path(0.0, 0.0, 1.0, tick, damping, ticks)[-1]
	return (gap - gravity * fall) / coast
