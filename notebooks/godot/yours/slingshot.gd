extends RefCounted
## Slingshot, after lesson 04.
##
## Return 15 dots: where the stone will be after 0.1 s, 0.2 s, and so on up to 1.5 s.
## The stone is a RigidBody2D, and it must pass within 2 px of each dot at that dot's time.
## Lengths are in pixels and y points down, so `gravity` is (0, 980).
##
## The parabola will not be close enough.
## In each tick, which lasts `tick` seconds, Godot does this to a rigid body:
##
##     velocity = velocity * (1 - damping * tick) + gravity * tick
##     place += velocity * tick
##
## Begin at `start`, take the same steps, and keep a dot after every roundi(0.1 / tick) of them.

# gdlint: disable=unused-argument


static func preview(
	start: Vector2, velocity: Vector2, gravity: Vector2, tick: float, damping: float
) -> PackedVector2Array:
	return PackedVector2Array()
