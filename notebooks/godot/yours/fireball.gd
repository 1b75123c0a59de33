extends RefCounted
## Fireball, after lesson 18.
##
## The game calls this in every tick. Return the fireball's new velocity. It may turn by at most
## `turn_rate * tick` radians from `velocity`, and have any speed above 0 up to `top_speed`.
## `gap` is the bat's position minus the fireball's, in pixels, seen from above.
## y points down, so a positive turn looks clockwise. Change no signs: velocity.angle_to() and
## velocity.rotated() agree about which way is positive.
##
## The fireball burns for 4 s, or until it meets a wall. There are three kinds of bat:
## - One hovers inside the turning circle, whose radius is speed / turn_rate. Slow down as the
##   lesson's safe_speed does, and no more: the other bats get away from a slow fireball.
## - One crosses the hall, and gets away from a fireball that flies straight at it. Head it off.
## - One comes head-on, faster than the fireball. A lead of distance / speed is so long for this
##   bat that it points behind the fireball. The lesson's head_off catches both moving bats: match
##   the bat's sideways velocity, and spend the speed that is left on closing in.

# gdlint: disable=unused-argument


static func steer(
	velocity: Vector2,
	gap: Vector2,
	target_velocity: Vector2,
	top_speed: float,
	turn_rate: float,
	tick: float
) -> Vector2:
	return velocity
