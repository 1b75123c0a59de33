extends SceneTree
# Throws RigidBody2Ds with a preview's own numbers, and writes how far from it each one ends.

const Grenade := preload("res://grenade.gd")
const HAND := Vector2(0, -60)
const GRAVITY := Vector2(0, 980)


func _initialize():
	var ground = add(StaticBody2D.new(), WorldBoundaryShape2D.new())
	ground.collision_layer = 1
	var ghost = add(CharacterBody2D.new(), ball())
	await physics_frame
	await physics_frame
	var throws = []
	for index in 20:
		var velocity = Vector2.from_angle(-0.6 - 0.03 * index) * (500 + 10 * (index * 7 % 20))
		ghost.position = HAND
		var dots = Grenade.preview(ghost, velocity, GRAVITY, 1.0 / 60, 2.5, 0.5, 0.2)
		throws.append({"dots": dots, "body": rigid_grenade(velocity), "errors": []})
	for step in 150:
		await physics_frame
		for one in throws:
			var place = PhysicsServer2D.body_get_direct_state(one.body.get_rid()).transform.origin
			one.errors.append(place.distance_to(one.dots[step]))
	var errors = throws.map(func(one): return one.errors)
	FileAccess.open("res://errors.json", FileAccess.WRITE).store_string(JSON.stringify(errors))
	quit()


func ball():
	var shape = CircleShape2D.new()
	shape.radius = 8
	return shape


func add(body, shape):
	var collider = CollisionShape2D.new()
	collider.shape = shape
	body.add_child(collider)
	body.collision_layer = 0
	root.add_child(body)
	return body


func rigid_grenade(velocity):
	var body = RigidBody2D.new()
	body.position = HAND
	body.linear_velocity = velocity
	body.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	body.physics_material_override = PhysicsMaterial.new()
	body.physics_material_override.bounce = 0.5
	body.physics_material_override.friction = 0.2
	return add(body, ball())
