extends Node3D
## A turret for Godot 4 that leads a running, jumping or flying character.
## Put ballistics.gd beside it.
##
## Turret (Node3D, with this script; shells start at its origin)
##   Timer (Autostart on; its Wait Time is the time between shots)
##
## `shell_scene` is a scene of its own:
##
## Shell (RigidBody3D, which must not collide with the turret)
##   CollisionShape3D
##   MeshInstance3D

const Aiming = preload("ballistics.gd")

const LONGEST_FLIGHT = 10.0

@export var shell_scene: PackedScene
@export var target: CharacterBody3D
@export var muzzle_speed := 30.0


func _ready() -> void:
	$Timer.timeout.connect(fire)


func fire() -> void:
	# Within a tick the target may have moved already, which would make the lead too long.
	if Engine.is_in_physics_frame():
		await get_tree().process_frame
	var fall := await _watch_target_fall()
	if not is_instance_valid(target) or not is_inside_tree():
		return
	var shell: RigidBody3D = shell_scene.instantiate()
	var shots := _shots_at_target(shell, fall)
	if shots.is_empty():
		shell.free()
		return
	shell.continuous_cd = true  # Or it can pass through a thin target between two ticks.
	get_tree().current_scene.add_child(shell)
	shell.global_position = global_position
	# A velocity, not an impulse, so that the shell's mass plays no part.
	shell.linear_velocity = shots[0].velocity
	# `false` stops the timer while the game is paused, as the shell is.
	var lifetime := get_tree().create_timer(shots[0].time + 2.0, false)
	lifetime.timeout.connect(shell.queue_free)


func _tick() -> float:
	return Engine.time_scale / Engine.physics_ticks_per_second


## A character's gravity is in its own script, so the only way to learn it is to watch a tick.
func _watch_target_fall() -> Vector3:
	if not _target_is_in_the_air():
		return Vector3.ZERO
	var tree := get_tree()
	var velocity := target.velocity
	var first_tick := Engine.get_physics_frames()
	await tree.physics_frame
	await tree.process_frame
	if not _target_is_in_the_air():
		return Vector3.ZERO
	var seconds := (Engine.get_physics_frames() - first_tick) * _tick()
	var upwards := (target.velocity - velocity).dot(target.up_direction) / seconds
	return target.up_direction * minf(upwards, 0.0)


func _target_is_in_the_air() -> bool:
	return (
		is_instance_valid(target)
		and target.motion_mode == CharacterBody3D.MOTION_MODE_GROUNDED
		and not target.is_on_floor()
	)


func _shots_at_target(shell: RigidBody3D, fall: Vector3) -> Array:
	var velocity := target.get_real_velocity()  # `velocity` leaves out slopes and moving platforms.
	if target.is_on_floor():  # In the tick of a landing, that still holds the end of the fall.
		var platform := target.get_platform_velocity()
		velocity = (velocity - platform).slide(target.get_floor_normal()) + platform
	# It gains its speed before each move, so it is half a tick of gravity ahead of the parabola.
	var shots := _aim(shell, target.global_position, velocity + fall * _tick() / 2.0, fall)
	if fall.is_zero_approx():
		return shots
	var flight_time: float = shots[0].time if shots else LONGEST_FLIGHT
	var place := target.global_transform
	var collision := KinematicCollision3D.new()
	for step in ceili(flight_time / _tick()):
		velocity += fall * _tick()
		if target.test_move(place, velocity * _tick(), collision):
			if collision.get_angle(0, target.up_direction) <= target.floor_max_angle:
				# It lands before the shell arrives, so aim as if it had run there on the floor.
				var run := velocity.slide(target.up_direction)
				var drop := collision.get_travel().project(target.up_direction)
				return _aim(shell, place.origin + drop - run * step * _tick(), run, Vector3.ZERO)
		place.origin += velocity * _tick()
	return shots


func _aim(shell: RigidBody3D, place: Vector3, velocity: Vector3, acceleration: Vector3) -> Array:
	var down: Vector3 = ProjectSettings.get_setting("physics/3d/default_gravity_vector")
	var pull: float = ProjectSettings.get_setting("physics/3d/default_gravity")
	var damping := shell.linear_damp
	if shell.linear_damp_mode == RigidBody3D.DAMP_MODE_COMBINE:
		damping += ProjectSettings.get_setting("physics/3d/default_linear_damp")
	return Aiming.aim_in_engine(
		place - global_position,
		velocity,
		muzzle_speed,
		down * pull * shell.gravity_scale,
		_tick(),
		damping,
		Vector3.ZERO,  # The turret's own velocity.
		LONGEST_FLIGHT,
		0.0,  # The barrel's length.
		0.0,  # The delay before firing.
		acceleration
	)
