extends RefCounted


## The fireball's velocity for the next tick.
static func steer(
	velocity: Vector2,
	gap: Vector2,
	target_velocity: Vector2,
	top_speed: float,
	turn_rate: float,
	tick: float
) -> Vector2:
	# Match the target's sideways velocity, and spend the speed that is left on closing in.
	# Unlike a lead of distance / speed, this never points away from an oncoming target.
	var towards := gap.normalized()
	var sideways := target_velocity - towards * target_velocity.dot(towards)
	var closing := sqrt(maxf(top_speed * top_speed - sideways.length_squared(), 0.0))
	var turn := velocity.angle_to(sideways + towards * closing)
	# Slow down until the turning circle is tighter than the one through the target.
	var radius := gap.length() / maxf(2.0 * absf(sin(turn)), 0.001)
	var speed := clampf(0.8 * radius * turn_rate, 0.05 * top_speed, top_speed)
	var limit := turn_rate * tick
	return velocity.normalized().rotated(clampf(turn, -limit, limit)) * speed
