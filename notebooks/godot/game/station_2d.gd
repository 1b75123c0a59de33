@abstract
extends "station.gd"
## A flat station, in pixels with y down.

const Dots = preload("dots.gd")
const Props = preload("props_2d.gd")

const CENTRE := Vector2(576, 324)
const FLOOR := 550.0

var gravity: Vector2 = (
	ProjectSettings.get_setting("physics/2d/default_gravity_vector")
	* ProjectSettings.get_setting("physics/2d/default_gravity")
)
var damping: float = ProjectSettings.get_setting("physics/2d/default_linear_damp")


## Waits for a pull and a release, and gives the velocity. `show_pull` gets it on the way.
func pull_back(top_speed: float, show_pull: Callable) -> Vector2:
	var velocity := Vector2.ZERO
	while velocity.length() < 60:
		while not button_held:
			await next_tick()
		var pressed_at := pointer
		while button_held:
			await next_tick()
			velocity = ((pressed_at - pointer) * 7).limit_length(top_speed)
			show_pull.call(velocity)
	return velocity


## How far the worst of `dots` is from the same dot of `others`.
func farthest_apart(dots: PackedVector2Array, others: PackedVector2Array) -> float:
	var farthest := 0.0
	for index in mini(dots.size(), others.size()):
		farthest = maxf(farthest, dots[index].distance_to(others[index]))
	return farthest
