extends RefCounted


## A point on the ground to shell, so that the blast touches the player with this `chance`.
## Pass randf() for `u` and for `v`.
static func aim_point(
	player: Vector3, player_radius: float, blast: float, chance: float, u: float, v: float
) -> Vector3:
	var reach := blast + player_radius
	# The circle that hurts must be the share `chance` of the area that shells fall in.
	var scatter := reach / sqrt(maxf(chance, 0.001))
	var outwards := Vector3(cos(TAU * v), 0.0, sin(TAU * v))
	return player + outwards * scatter * sqrt(u)
