extends RigidBody3D
## A plain rigid body that remembers its path, and stops at the first thing that it touches.

signal landed

const Colours = preload("colours.gd")
const Props = preload("props_3d.gd")

const RADIUS := 0.2

var path := PackedVector3Array()
var struck: Node
var leaves_trail := false

var _dot: MeshInstance3D


func _init(muzzle: Vector3, velocity: Vector3) -> void:
	position = muzzle
	linear_velocity = velocity
	collision_layer = 0
	contact_monitor = true
	max_contacts_reported = 4
	body_entered.connect(_on_body_entered)
	Props.make_round(self, RADIUS, Colours.INK)
	_dot = Props.glowing(Props.ball(self, Vector3.ZERO, 0.08, Colours.BLUE))


func _physics_process(_delta: float) -> void:
	if struck:
		return
	path.append(position)
	if leaves_trail and path.size() % 3 == 0:
		var dot := _dot.duplicate(0)
		dot.position = position
		add_sibling(dot)


func _on_body_entered(body: Node) -> void:
	if not struck:
		struck = body
		hide()
		set_deferred("freeze", true)
		landed.emit()
