extends RefCounted
## Pictures, walls and trails for the flat stations.

const Colours = preload("colours.gd")

const SHARPNESS := 2.0


## A drawing from art/, read as text so that the editor need not have imported it.
static func picture(parent: Node, called: String, at: Vector2) -> Sprite2D:
	var image := Image.new()
	var drawing := FileAccess.get_file_as_string("res://game/art/%s.svg" % called)
	image.load_svg_from_string(drawing, SHARPNESS)
	var sprite := Sprite2D.new()
	sprite.texture = ImageTexture.create_from_image(image)
	sprite.scale /= SHARPNESS
	sprite.position = at
	parent.add_child(sprite)
	return sprite


static func corners(box: Rect2) -> PackedVector2Array:
	return [
		box.position,
		Vector2(box.end.x, box.position.y),
		box.end,
		Vector2(box.position.x, box.end.y)
	]


static func patch(parent: Node, outline: PackedVector2Array, colour: Color) -> void:
	var shape := Polygon2D.new()
	shape.polygon = outline
	shape.color = colour
	parent.add_child(shape)
	var edge := line(parent, colour.darkened(0.25), 2)
	edge.points = outline
	edge.closed = true


static func wall(parent: Node, outline: PackedVector2Array, colour: Color) -> StaticBody2D:
	var body := StaticBody2D.new()
	var collider := CollisionPolygon2D.new()
	collider.polygon = outline
	body.add_child(collider)
	patch(body, outline, colour)
	parent.add_child(body)
	return body


static func line(parent: Node, colour: Color, width: float) -> Line2D:
	var stroke := Line2D.new()
	stroke.default_color = colour
	stroke.width = width
	stroke.joint_mode = Line2D.LINE_JOINT_ROUND
	parent.add_child(stroke)
	return stroke


static func make_round(body: CollisionObject2D, radius: float) -> void:
	var collider := CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	collider.shape.radius = radius
	body.add_child(collider)


static func make_square(body: CollisionObject2D, box: Rect2) -> void:
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = box.size
	collider.position = box.get_center()
	body.add_child(collider)


static func burst(parent: Node, at: Vector2, radius: float) -> void:
	var flash := picture(parent, "burst", at)
	var tween := flash.create_tween().set_parallel()
	tween.tween_property(flash, "scale", Vector2.ONE * radius / 50 / SHARPNESS, 0.15).from(
		Vector2.ZERO
	)
	tween.tween_property(flash, "modulate:a", 0.0, 0.7)
