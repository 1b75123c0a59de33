@abstract
extends "station.gd"
## A station in the open air, where rigid bodies are fired at a round target.

const Props = preload("props_3d.gd")
const Shell = preload("shell.gd")

const TARGET_RADIUS := 0.5
const LONGEST_FLIGHT := 12.0
## How far from the muzzle speed an answer may be, as a share of it.
const SPEED_SLACK := 0.02
const NO_DAMPING := "With no damping it would have hit, but Godot slows every rigid body."

var gravity: Vector3 = (
	ProjectSettings.get_setting("physics/3d/default_gravity_vector")
	* ProjectSettings.get_setting("physics/3d/default_gravity")
)
var damping: float = ProjectSettings.get_setting("physics/3d/default_linear_damp")
var camera := Camera3D.new()
var muzzle: Vector3
var target: AnimatableBody3D


## Where the target is, `_time` seconds after the shot.
func target_at(_time: float) -> Vector3:
	return target.position


func look(from: Vector3, at: Vector3, field_of_view: float) -> void:
	if not camera.is_inside_tree():
		add_child(camera)
	camera.look_at_from_position(from, at)
	camera.fov = field_of_view


func add_target(at: Vector3, colour: Color) -> void:
	target = AnimatableBody3D.new()
	target.sync_to_physics = false
	target.position = at
	Props.make_round(target, TARGET_RADIUS, colour)
	stage.add_child(target)


func pointer_on_ground() -> Vector3:
	var ray := camera.project_ray_normal(pointer)
	return camera.position + ray * camera.position.y / maxf(-ray.y, 0.2)


## Fires a shell, and moves the target until the shell touches something.
func fly(velocity: Vector3) -> Shell:
	var shell := Shell.new(muzzle, velocity)
	shell.leaves_trail = watched
	stage.add_child(shell)
	var time := 0.0
	while not shell.struck and time < LONGEST_FLIGHT:
		time += tick
		target.position = target_at(time)
		await next_tick()
	if shell.struck == target:
		Props.burst(stage, target.position, 2.0, Colours.GOLD)
		target.hide()
	else:
		Props.burst(stage, shell.path[-1], 0.9, Colours.SAND)
	return shell


## Why a gun with one muzzle speed does not fire this answer, or "" if it does.
func refusal(velocity: Vector3, speed: float) -> String:
	if velocity == Vector3.ZERO:
		var held := "%s() returned zero, so the gun held its fire with a target in range."
		return held % function + " Is a sum stuck at 0? Start it with := 0.0, and not := 0."
	if absf(velocity.length() - speed) > SPEED_SLACK * speed:
		var facts := [speed, function, velocity.length()]
		return "This gun fires only at %.1f m/s, and %s() asked for %.1f m/s." % facts
	return ""


## Whether `velocity` would hit in a world with this damping, and a target that moves so.
func would_hit(velocity: Vector3, other_damping: float, place_at: Callable) -> bool:
	return least_gap(velocity, gravity, other_damping, place_at) < TARGET_RADIUS + Shell.RADIUS


## How near a shell would come to the target's middle, in a world like this.
func least_gap(velocity: Vector3, pull: Vector3, other_damping: float, place_at: Callable) -> float:
	var path := Flight.path(muzzle, velocity, pull, tick, other_damping, roundi(8 / tick))
	return gaps_along(path, place_at).min()


## How far a shell on this path is from the target's middle, at each tick.
func gaps_along(path: PackedVector3Array, place_at: Callable) -> Array:
	return range(path.size()).map(
		func(step: int) -> float: return path[step].distance_to(place_at.call(step * tick))
	)


## Where a shell was, measured from the target, when it had flown as far out as the target.
## If it never got that far, this is where it ended, and y is NAN.
func offset_in_passing(path: PackedVector3Array) -> Vector3:
	var before := Vector3.ZERO
	var lacked := 0.0
	for step in path.size():
		var place := target_at(step * tick)
		var offset := path[step] - place
		var lacks := flat(place - muzzle).length() - flat(path[step] - muzzle).length()
		if lacks <= 0:
			return before.lerp(offset, lacked / (lacked - lacks))
		before = offset
		lacked = lacks
	return Vector3(before.x, NAN, before.z)


func flat(vector: Vector3) -> Vector3:
	return Vector3(vector.x, 0, vector.z)
