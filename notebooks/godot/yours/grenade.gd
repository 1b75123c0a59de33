extends RefCounted
## Grenade, after lesson 16. At least 9 previews in 10 must be true.
##
## Return the grenade's position after each tick of its `fuse`, which is in seconds: that is
## roundi(fuse / tick) dots. The real grenade must stay within 6 px of them. y points down.
##
## A RigidBody2D spins and rolls by rules of its own, so this grenade is a CharacterBody2D, with no
## damping. In each tick it adds gravity to its velocity, and then makes one move, which stops
## at the first wall. If it met a wall, the part of its velocity that goes into the wall is
## turned round and multiplied by `restitution`, and the part along it by 1 - `friction`.
##
## `ghost` is an unseen body of the grenade's shape, waiting at the thrower's hand. Let Godot
## find the walls for you: ghost.move_and_collide(motion) moves it, and returns null or a
## collision with a get_normal(). ghost.global_position says where it has got to.
##
## Start a list with `var dots := PackedVector2Array()`, and add to it with dots.append(place).
## `for _step in count:` repeats, and velocity.project(normal) is the part along a normal.

# gdlint: disable=unused-argument


static func preview(
	ghost: CharacterBody2D,
	velocity: Vector2,
	gravity: Vector2,
	tick: float,
	fuse: float,
	restitution: float,
	friction: float
) -> PackedVector2Array:
	return PackedVector2Array()
