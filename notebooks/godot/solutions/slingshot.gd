extends RefCounted

const DOTS := 15
const SECONDS_APART := 0.1


## Where a RigidBody2D will be, found by taking the same steps as Godot does.
static func preview(
	start: Vector2, velocity: Vector2, gravity: Vector2, tick: float, damping: float
) -> PackedVector2Array:
	var dots := PackedVector2Array()
	var place := start
	for _dot in DOTS:
		for _step in roundi(SECONDS_APART / tick):
			velocity = velocity * (1.0 - damping * tick) + gravity * tick
			place += velocity * tick
		dots.append(place)
	return dots
