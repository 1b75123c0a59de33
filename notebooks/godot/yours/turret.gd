extends RefCounted
## Turret, after lesson 12. Hit at least 8 drones in 10.
##
## Return the shell's velocity at the muzzle, or Vector3.ZERO to hold fire. Its length must be
## `speed`, to within 2%. `gap` is the drone's position minus the muzzle's, and the drone keeps
## its `target_velocity`. Lengths are in metres and y is up, so `gravity` is (0, -9.8, 0).
##
## In each tick, which lasts `tick` seconds, Godot does this to a rigid body:
##
##     velocity = velocity * (1 - damping * tick) + gravity * tick
##     position += velocity * tick
##
## Run those two lines on two imaginary shells. One starts at 1.0 m/s with no gravity. How far it
## has gone is `coast`, a number. The other falls from rest: its position is `drop`, a vector. A
## real shell is then at  muzzle_velocity * coast + drop.
##
## Aiming is choosing a flight time. Try one tick, then two, and so on, for up to ten seconds. For
## each, work out the muzzle velocity that would meet the drone just then. Return the first that
## is no longer than `speed`.

# gdlint: disable=unused-argument


static func aim(
	gap: Vector3,
	target_velocity: Vector3,
	speed: float,
	gravity: Vector3,
	tick: float,
	damping: float
) -> Vector3:
	return Vector3.ZERO
