extends RefCounted


## The grenade's place after each tick. `ghost` is a body of its shape, at the thrower's hand.
## Move the real grenade with these same lines, and the preview is true while walls stand still.
static func preview(
	ghost: CharacterBody2D,
	velocity: Vector2,
	gravity: Vector2,
	tick: float,
	fuse: float,
	restitution: float,
	friction: float
) -> PackedVector2Array:
	var dots := PackedVector2Array()
	for _step in roundi(fuse / tick):
		velocity += gravity * tick
		var collision := ghost.move_and_collide(velocity * tick)
		if collision:
			var into := velocity.project(collision.get_normal())
			var sliding := velocity - into
			velocity = sliding * (1.0 - friction) - into * restitution
		dots.append(ghost.global_position)
	return dots
