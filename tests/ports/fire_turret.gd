extends SceneTree
# Has turret.gd fire 20 times at a character that moves as options.json says, each time
# later in its jump. Writes the number of hits to watched.json.

var options = JSON.parse_string(FileAccess.get_file_as_string("res://options.json"))
var hits = 0


func _initialize():
	for shot in 20:
		await physics_frame
		await play(shot)
	var file = FileAccess.open("res://watched.json", FileAccess.WRITE)
	file.store_string(JSON.stringify({"hits": hits}))
	quit()


func with_shape(body, shape):
	var collider = CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	collider.owner = body
	return body


func ball(radius):
	var shape = SphereShape3D.new()
	shape.radius = radius
	return shape


func play(shot):
	var scene = Node3D.new()
	root.add_child(scene)
	current_scene = scene
	scene.add_child(with_shape(StaticBody3D.new(), WorldBoundaryShape3D.new()))
	var target = with_shape(Character.new(), ball(0.4))
	target.options = options
	target.position = Vector3(-6, 0.401 + options.height, -15 - shot % 4 * 5)
	scene.add_child(target)
	var turret = load("res://turret.gd").new()
	turret.position.y = 2
	turret.target = target
	turret.shell_scene = PackedScene.new()
	var shell = with_shape(RigidBody3D.new(), ball(0.1))
	shell.contact_monitor = true
	shell.max_contacts_reported = 4
	turret.shell_scene.pack(shell)
	shell.free()
	var timer = Timer.new()
	timer.name = "Timer"
	turret.add_child(timer)
	scene.add_child(turret)
	var struck = []
	scene.child_entered_tree.connect(func(fired): fired.body_entered.connect(struck.append))
	for _tick in Character.JUMP_TICK + 3 * shot:
		await physics_frame
	timer.timeout.emit()
	for _tick in 150:
		await physics_frame
	hits += int(struck.slice(0, 1) == [target])
	scene.free()


# Moves as Godot's own template does.
class Character:
	extends CharacterBody3D

	const JUMP_TICK = 5

	var options
	var ticks = 0

	func _physics_process(delta):
		ticks += 1
		if not is_on_floor():
			velocity.y -= options.gravity * delta
		if ticks == JUMP_TICK and is_on_floor():
			velocity.y = options.jump
		velocity.x = options.run
		move_and_slide()
