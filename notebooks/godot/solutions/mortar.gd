extends RefCounted


## The muzzle velocity of the highest lob that lands on the creep, or zero if none does.
## `road` starts at the creep, and is measured from the muzzle.
static func lob(
	road: Curve3D, pace: float, speed: float, gravity: Vector3, tick: float, damping: float
) -> Vector3:
	var speed_left := 1.0
	var coast := 0.0  # How far each m/s at the muzzle has carried the shell.
	var fall_velocity := Vector3.ZERO
	var drop := Vector3.ZERO
	var before := Vector3.INF
	var highest := Vector3.ZERO
	for step in range(1, roundi(10.0 / tick)):
		speed_left *= 1.0 - damping * tick
		coast += speed_left * tick
		fall_velocity = fall_velocity * (1.0 - damping * tick) + gravity * tick
		drop += fall_velocity * tick
		var needed := (road.sample_baked(pace * step * tick) - drop) / coast
		# The speed needed rises past the mortar's. A later crossing replaces this one.
		if before.length() <= speed and needed.length() > speed:
			# inverse_lerp is the share of the way from one sample to the next.
			highest = before.lerp(needed, inverse_lerp(before.length(), needed.length(), speed))
		before = needed
	return highest
