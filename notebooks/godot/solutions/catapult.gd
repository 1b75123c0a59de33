extends RefCounted


## The speed at which a RigidBody3D thrown at `angle` crosses `gap`, or 0 if there is none.
static func speed_for(
	gap: Vector3, angle: float, gravity: Vector3, tick: float, damping: float
) -> float:
	var distance := Vector2(gap.x, gap.z).length()
	var headroom := distance * tan(angle) - gap.y
	if headroom <= 0.0:
		return 0.0
	# Follow a stone thrown level at 1 m/s, until it has fallen through the headroom.
	var velocity := Vector3.RIGHT
	var place := Vector3.ZERO
	for _step in roundi(20.0 / tick):
		velocity = velocity * (1.0 - damping * tick) + gravity * tick
		place += velocity * tick
		if place.y <= -headroom:
			# The last tick went a little too far. Taking that back makes the hit exact.
			var overshoot := (place.y + headroom) / velocity.y  # In seconds.
			var coast := place.x - velocity.x * overshoot
			return distance / coast / cos(angle)
	return 0.0
