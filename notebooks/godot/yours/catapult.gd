extends RefCounted
## Catapult, after lesson 05.
##
## Return the speed, in m/s, at which a stone thrown at `angle` hits the target, or 0 if no
## speed does. The catapult turns to face the target by itself. `angle` is in radians above
## the level, and `gap` is the target's position minus the stone's. y is up, so the distance
## along the ground is made of both x and z. `gravity` is (0, -9.8, 0).
##
## The formula for a parabola makes the stones fall short.
## In each tick, which lasts `tick` seconds, Godot does this to a rigid body:
##
##     velocity = velocity * (1 - damping * tick) + gravity * tick
##     place += velocity * tick
##
## The lesson's idea still holds: the flight lasts as long as it takes to drop by the headroom.
##
## 1. The headroom is distance * tan(angle) - gap.y. If there is none, return 0.
## 2. Follow a test stone, thrown level at 1 m/s, until it has fallen through the headroom.
## 3. See how far along it has gone. At 2 m/s it would go twice as far. So divide the target's
##    distance along the ground by how far it went, and you have speed * cos(angle).

# gdlint: disable=unused-argument


static func speed_for(
	gap: Vector3, angle: float, gravity: Vector3, tick: float, damping: float
) -> float:
	return 0.0
