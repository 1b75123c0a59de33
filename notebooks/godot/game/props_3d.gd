extends RefCounted
## Scenery from boxes, balls and cones.

const Colours = preload("colours.gd")


static func box(parent: Node, at: Vector3, size: Vector3, colour: Color) -> MeshInstance3D:
	var mesh := BoxMesh.new()
	mesh.size = size
	return _placed(parent, mesh, at, colour)


static func ball(parent: Node, at: Vector3, radius: float, colour: Color) -> MeshInstance3D:
	var mesh := SphereMesh.new()
	mesh.radius = radius
	mesh.height = 2 * radius
	mesh.radial_segments = 16
	mesh.rings = 8
	return _placed(parent, mesh, at, colour)


## It stands on `foot`. A `taper` of 0 makes a cone.
static func column(
	parent: Node, foot: Vector3, radius: float, height: float, colour: Color, taper := 1.0
) -> MeshInstance3D:
	var mesh := CylinderMesh.new()
	mesh.bottom_radius = radius
	mesh.top_radius = radius * taper
	mesh.height = height
	mesh.radial_segments = 24
	mesh.rings = 0
	return _placed(parent, mesh, foot + Vector3.UP * height / 2, colour)


## A circle of radius 1 on the ground, to be scaled.
static func ring(parent: Node, at: Vector3, colour: Color) -> MeshInstance3D:
	var mesh := TorusMesh.new()
	mesh.inner_radius = 0.97
	mesh.outer_radius = 1.03
	return glowing(_placed(parent, mesh, at, colour))


static func glowing(prop: MeshInstance3D) -> MeshInstance3D:
	prop.material_override.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	prop.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	return prop


## Makes a box or a column stop shells, under a name that a verdict can use.
static func solid(prop: MeshInstance3D, called: String) -> MeshInstance3D:
	var body := StaticBody3D.new()
	body.name = called
	var collider := CollisionShape3D.new()
	if prop.mesh is BoxMesh:
		collider.shape = BoxShape3D.new()
		collider.shape.size = prop.mesh.size
	else:
		collider.shape = CylinderShape3D.new()
		collider.shape.radius = prop.mesh.bottom_radius
		collider.shape.height = prop.mesh.height
	body.add_child(collider)
	prop.add_child(body)
	return prop


static func make_round(body: PhysicsBody3D, radius: float, colour: Color) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = SphereShape3D.new()
	collider.shape.radius = radius
	body.add_child(collider)
	ball(body, Vector3.ZERO, radius, colour)


static func burst(parent: Node, at: Vector3, radius: float, colour: Color) -> void:
	var flash := glowing(ball(parent, at, radius, colour))
	flash.material_override.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	flash.scale = Vector3.ONE * 0.3
	var tween := flash.create_tween().set_parallel()
	tween.tween_property(flash, "scale", Vector3.ONE, 0.15)
	tween.tween_property(flash.material_override, "albedo_color:a", 0.0, 0.45)
	tween.chain().tween_callback(flash.queue_free)


## Sky, sun, grass and far hills, with woods outside a clearing round `centre`.
static func countryside(parent: Node, centre: Vector3, clearing: float) -> void:
	_daylight(parent)
	solid(box(parent, Vector3(0, -5, 0), Vector3(900, 10, 900), Colours.GRASS), "ground")
	var dice := RandomNumberGenerator.new()
	dice.seed = 3
	for _tree in 130:
		var away := Vector3.FORWARD.rotated(Vector3.UP, dice.randf_range(-2.0, 2.0))
		var foot := centre + away * (clearing + dice.randf() ** 2 * 50)
		var height := dice.randf_range(3.0, 5.5)
		var green := Colours.LEAF.lerp(Colours.GRASS, dice.randf() * 0.5)
		column(parent, foot, 0.22, 1, Colours.WOOD)
		column(parent, foot + Vector3.UP * 0.8, height / 3.2, height, green, 0)
	for hill in 22:
		var foot := centre + Vector3.FORWARD.rotated(Vector3.UP, hill * TAU / 22) * 300
		var shade := Color("7fa3a8").lerp(Colours.HAZE, dice.randf() * 0.3)
		column(parent, foot, dice.randf_range(60, 95), dice.randf_range(16, 38), shade, 0.1)


static func _daylight(parent: Node) -> void:
	var sky := ProceduralSkyMaterial.new()
	sky.sky_top_color = Colours.SKY
	sky.sky_horizon_color = Colours.HAZE
	sky.ground_horizon_color = Colours.HAZE
	sky.ground_bottom_color = Colours.HAZE
	var world := WorldEnvironment.new()
	world.environment = Environment.new()
	world.environment.background_mode = Environment.BG_SKY
	world.environment.sky = Sky.new()
	world.environment.sky.sky_material = sky
	world.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	world.environment.ambient_light_color = Color.WHITE
	world.environment.ambient_light_energy = 0.42
	world.environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	parent.add_child(world)
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-62, 35, 0)
	sun.light_energy = 0.16
	sun.shadow_enabled = true
	parent.add_child(sun)


static func _placed(parent: Node, mesh: Mesh, at: Vector3, colour: Color) -> MeshInstance3D:
	var prop := MeshInstance3D.new()
	prop.mesh = mesh
	prop.position = at
	prop.material_override = StandardMaterial3D.new()
	prop.material_override.albedo_color = colour
	parent.add_child(prop)
	return prop
