extends RefCounted


## A CharacterBody2D's velocity for this tick. Call move_and_slide() after it.
static func next_velocity(
	velocity: Vector2,
	on_floor: bool,
	jump_pressed: bool,
	height: float,
	gravity: Vector2,
	tick: float
) -> Vector2:
	if not on_floor:
		velocity += gravity * tick
	if jump_pressed and on_floor:
		# Gravity came first, so this tick is flown at full speed: take half a tick of gravity off.
		# If you add gravity after this line instead, put that half tick on.
		var speed := sqrt(2.0 * gravity.y * height) - gravity.y * tick / 2.0
		velocity.y = -speed
	return velocity
