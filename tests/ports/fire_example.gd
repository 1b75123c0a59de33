extends SceneTree
# Fires a real body with example.gd as options.json says, and writes watched.json.

var options
var example = preload("res://example.gd").new()
var shell
var ticks = 0
var watched = {"dots": [], "shell": []}


func vector(v):
	return Vector2(v[0], v[1]) if v.size() == 2 else Vector3(v[0], v[1], v[2])


func listed(point):
	return [point.x, point.y] if point is Vector2 else [point.x, point.y, point.z]


func _initialize():
	options = JSON.parse_string(FileAccess.get_file_as_string("res://options.json"))
	Engine.time_scale = options.time_scale
	var flat = options.position.size() == 2
	shell = RigidBody2D.new() if flat else RigidBody3D.new()
	var collider = CollisionShape2D.new() if flat else CollisionShape3D.new()
	collider.shape = CircleShape2D.new() if flat else SphereShape3D.new()
	shell.add_child(collider)
	root.add_child(example)


func _physics_process(_delta):
	ticks += 1
	if ticks == 3:
		root.add_child(shell)
		for dot in example.fire(shell, vector(options.position), vector(options.velocity)):
			watched.dots.append(listed(dot.point))
	if ticks >= 3:
		watched.shell.append(listed(shell.global_transform.origin))
	if ticks == 400:
		FileAccess.open("res://watched.json", FileAccess.WRITE).store_string(
			JSON.stringify(watched)
		)
		quit()
