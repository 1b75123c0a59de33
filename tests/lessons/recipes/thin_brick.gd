extends SceneTree
# Casts one long step at a wall 4 px thick, and writes where each cast stops and its normal's x.


func _initialize():
	var brick = RectangleShape2D.new()
	brick.size = Vector2(4, 100)
	add(StaticBody2D.new(), brick, Vector2(300, 0))
	var circle = CircleShape2D.new()
	circle.radius = 2
	var ball = add(CharacterBody2D.new(), circle, Vector2(275, 20))
	await physics_frame
	await physics_frame
	var query = PhysicsRayQueryParameters2D.create(Vector2(275, 0), Vector2(325, 0))
	var ray = root.world_2d.direct_space_state.intersect_ray(query)
	var normal = ball.move_and_collide(Vector2(50, 0)).get_normal()
	var casts = {"ray": [ray.position.x, ray.normal.x], "shape": [ball.position.x, normal.x]}
	FileAccess.open("res://casts.json", FileAccess.WRITE).store_string(JSON.stringify(casts))
	quit()


func add(body, shape, place):
	var collider = CollisionShape2D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = place
	root.add_child(body)
	return body
