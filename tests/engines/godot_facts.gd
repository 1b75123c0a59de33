extends SceneTree
# Tries what the lessons and docs say about Godot 4, and writes the results to facts.json.

var facts = {}
var scene


func _initialize():
	await physics_frame
	facts.reflect = Vector2(3, 4).reflect(Vector2.UP).y
	facts.reflect_3d = Vector3(3, 4, 0).reflect(Vector3.UP).y
	facts.bounce = Vector2(3, 4).bounce(Vector2.UP).y
	for trial in [settings_of_a_body, thin_board, thin_wall, riders, slow_motion]:
		scene = Node.new()
		root.add_child(scene)
		await trial.call()
		scene.free()
	FileAccess.open("res://facts.json", FileAccess.WRITE).store_string(JSON.stringify(facts))
	quit()


func ticks(count):
	for _tick in count:
		await physics_frame


func add(body, shape_settings, settings = {}):
	var flat = body is Node2D
	var collider = CollisionShape2D.new() if flat else CollisionShape3D.new()
	if "radius" in shape_settings:
		collider.shape = CircleShape2D.new() if flat else SphereShape3D.new()
	else:
		collider.shape = RectangleShape2D.new() if flat else BoxShape3D.new()
	for key in shape_settings:
		collider.shape.set(key, shape_settings[key])
	body.add_child(collider)
	for key in settings:
		body.set(key, settings[key])
	scene.add_child(body)
	return body


func loose_ball(settings):
	return add(RigidBody3D.new(), {"radius": 0.05}, settings.merged({"collision_layer": 0}))


func settings_of_a_body():
	var thrown = {"linear_velocity": Vector3(60, 0, 0), "linear_damp": 0.5}
	var combined = loose_ball(thrown)
	var replaced = loose_ball(thrown.merged({"linear_damp_mode": RigidBody3D.DAMP_MODE_REPLACE}))
	var light = loose_ball({"gravity_scale": 0.5})
	var new_body = loose_ball({"mass": 4})
	var older_body = loose_ball({"mass": 4})
	new_body.apply_central_impulse(Vector3(8, 0, 0))
	await ticks(1)
	facts.mass = light.mass
	facts.combined_damping = 60 - combined.linear_velocity.x
	facts.replaced_damping = 60 - replaced.linear_velocity.x
	facts.scaled_gravity = light.linear_velocity.y * 60
	facts.impulse_on_a_new_body = new_body.linear_velocity.x
	older_body.apply_central_impulse(Vector3(8, 0, 0))
	await ticks(1)
	facts.impulse_a_tick_later = older_body.linear_velocity.x


func thin_board():
	add(StaticBody3D.new(), {"size": Vector3(0.1, 50, 50)}, {"position": Vector3(3, 0, 0)})
	var bouncy = PhysicsMaterial.new()
	bouncy.bounce = 0.8
	var volleys = {false: [], true: []}
	for continuous in volleys:
		for shot in 20:
			var settings = {
				"position": Vector3(shot * 0.025, 0, 0),
				"linear_velocity": Vector3(30, 0, 0),
				"continuous_cd": continuous,
				"physics_material_override": bouncy,
			}
			volleys[continuous].append(loose_ball(settings))
	await ticks(12)
	var passed = func(ball): return ball.position.x > 3
	facts.through_board = volleys[false].filter(passed).size()
	facts.through_board_with_ccd = volleys[true].filter(passed).size()
	facts.rebounds_with_ccd = volleys[true].map(func(ball): return -ball.linear_velocity.x)


func thin_wall():
	add(StaticBody2D.new(), {"size": Vector2(4, 900)}, {"position": Vector2(300, 0)})
	var modes = {
		"off": RigidBody2D.CCD_MODE_DISABLED,
		"shape": RigidBody2D.CCD_MODE_CAST_SHAPE,
		"ray": RigidBody2D.CCD_MODE_CAST_RAY,
	}
	facts.through_wall = {}
	for mode in modes:
		var balls = []
		for shot in 20:
			var settings = {
				"position": Vector2(shot * 2.5, 0),
				"linear_velocity": Vector2(3000, 0),
				"continuous_cd": modes[mode],
				"collision_layer": 0,
			}
			balls.append(add(RigidBody2D.new(), {"radius": 2}, settings))
		await ticks(12)
		facts.through_wall[mode] = balls.filter(func(ball): return ball.position.x > 300).size()


func riders():
	var slab = {"size": Vector3(40, 1, 8)}
	var platform = add(AnimatableBody3D.new(), slab)
	add(StaticBody3D.new(), slab, {"position": Vector3(0, 0, 20), "rotation": Vector3(0, 0, 0.3)})
	var rider = add(CharacterBody3D.new(), {"radius": 0.5}, {"position": Vector3(0, 1.1, 0)})
	var climber = add(CharacterBody3D.new(), {"radius": 0.5}, {"position": Vector3(0, 1.2, 20)})
	for _tick in 60:
		platform.position.x += 3.0 / 60
		climber.velocity.x = 4
		for body in [rider, climber]:
			if not body.is_on_floor():
				body.velocity.y -= 9.8 / 60
			body.move_and_slide()
		await ticks(1)
	facts.on_a_platform = [rider.velocity.x, rider.get_real_velocity().x]
	facts.up_a_slope = [climber.velocity.y, climber.get_real_velocity().y]


func slow_motion():
	Engine.time_scale = 0.25
	await ticks(2)
	var ball = loose_ball({})
	await ticks(1)
	facts.slow_tick = ball.linear_velocity.y / -9.8
