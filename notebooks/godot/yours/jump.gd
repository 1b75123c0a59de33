extends RefCounted
## Jump, after lesson 13.
##
## This is the heart of a CharacterBody2D's _physics_process(). The game calls it in every
## tick, and then calls move_and_slide() with the y that you return. It does the running for you.
##
## Add gravity, and make the hero jump when `jump_pressed` is true, but only from the floor.
## The jump must rise `height` pixels. The ledge is 1 px lower, and the spikes are 2 px higher.
## y points down, so `gravity` is (0, 980). A tick lasts `tick` seconds.
##
## The plain speed, sqrt(2 * g * height), is out by half a tick of gravity, g * tick / 2.
## The order of your lines decides the sign. With gravity first and then the jump, the plain speed
## is too fast. With the jump first and then gravity, in the same tick, it is too slow.

# gdlint: disable=unused-argument


static func next_velocity(
	velocity: Vector2,
	on_floor: bool,
	jump_pressed: bool,
	height: float,
	gravity: Vector2,
	tick: float
) -> Vector2:
	return velocity
