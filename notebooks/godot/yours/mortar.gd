extends RefCounted
## Mortar, after lesson 15. Hit at least 9 creeps in 10.
##
## Return the shell's velocity at the muzzle, or Vector3.ZERO to hold fire. Its length must be
## `speed`, to within 2%. Only a high lob clears the wall, and the mortar may be on a tower.
## The creep walks along `road` at `pace` m/s. road.sample_baked(distance) is the gap to the creep
## once it has walked that much farther: the muzzle's position has already been taken off.
## Lengths are in metres and y is up, so `gravity` is (0, -9.8, 0).
##
## In each tick, which lasts `tick` seconds, Godot does this to a rigid body:
##
##     velocity = velocity * (1 - damping * tick) + gravity * tick
##     position += velocity * tick
##
## So after any number of ticks, a shell has moved by  muzzle_velocity * coast + drop.
## `coast` is a number: how far a body thrown at 1 m/s would have gone with no gravity. `drop` is
## a vector: where a body let go from rest would have fallen to. Work both out with the steps above,
## damping and all. Neither depends on your aim.
##
## Take a sample at every tick for 10 s. At each, the muzzle velocity that meets the creep just
## then is (gap - drop) / coast. Its length falls below `speed`, and later rises past it. The last
## such rise is the lob. Blend the velocities on either side of it, with before.lerp(after, share).

# gdlint: disable=unused-argument


static func lob(
	road: Curve3D, pace: float, speed: float, gravity: Vector3, tick: float, damping: float
) -> Vector3:
	return Vector3.ZERO
