extends RefCounted


## The muzzle velocity of the quickest RigidBody3D shot that hits, or zero if none does.
static func aim(
	gap: Vector3,
	target_velocity: Vector3,
	speed: float,
	gravity: Vector3,
	tick: float,
	damping: float
) -> Vector3:
	var keep := 1.0 - damping * tick
	var speed_left := 1.0
	var coast := 0.0  # How far each m/s at the muzzle has carried the shell.
	var fall_velocity := Vector3.ZERO
	var drop := Vector3.ZERO
	var too_fast := Vector3.ZERO
	for step in range(1, roundi(10.0 / tick)):
		speed_left *= keep
		coast += speed_left * tick
		fall_velocity = fall_velocity * keep + gravity * tick
		drop += fall_velocity * tick
		var needed := (gap + target_velocity * step * tick - drop) / coast
		if needed.length() <= speed:
			# `needed` is near enough. Blending it with the last tick's gives exactly `speed`.
			return too_fast.lerp(needed, inverse_lerp(too_fast.length(), needed.length(), speed))
		too_fast = needed
	return Vector3.ZERO
