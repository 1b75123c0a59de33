extends RefCounted
## Gunner, after lesson 17.
##
## Return the point on the ground where the next shell should land. The game does the lobbing.
## Of 60 shells, the share `chance` must hurt the knight, give or take 3 shells. The misses must
## fall all round the knight. One way is to scatter the shells evenly over a disc of the right size.
##
## `player` is where the knight stands. y is up, so the ground is the plane of x and z. A blast
## is a ball of radius `blast`, and Godot counts a hit when it touches any part of the knight,
## who is a cylinder of radius `player_radius`. The lesson's (x, z) is Vector3(x, 0.0, z) here,
## and a full turn is TAU.
##
## `u` and `v` are random numbers between 0 and 1, new for each shell. Use them in place of
## randf(): they are dealt evenly, so that luck cannot fail a fair gunner.

# gdlint: disable=unused-argument


static func aim_point(
	player: Vector3, player_radius: float, blast: float, chance: float, u: float, v: float
) -> Vector3:
	return player
