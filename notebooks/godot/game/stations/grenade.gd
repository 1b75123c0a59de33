extends "../station_2d.gd"

const HAND := Vector2(150, 508)
const RADIUS := 8.0
const FUSE := 2.5
const BLAST := 80.0
const SLACK := 6.0

var walls: Array[PackedVector2Array]

var _restitution: float
var _friction: float
var _throw: Vector2
var _barrel: Sprite2D
var _ghost: CharacterBody2D
var _dots: Dots
var _first_bounce: int
var _first_normal: Vector2


func _init() -> void:
	lesson = "16"
	task = "Show every bounce before the throw."
	how_to_play = "Press anywhere, pull back and let go, so that it bursts beside the barrel."
	function = "preview"
	needed = 9


func _ready() -> void:
	Props.picture(self, "cellar", CENTRE)
	Props.picture(self, "hero", Vector2(HAND.x - 24, FLOOR - 24))


func deal(dice: RandomNumberGenerator, _index: int) -> void:
	_restitution = dice.randf_range(0.5, 0.7)
	_friction = dice.randf_range(0.1, 0.25)
	_throw = Vector2.from_angle(-dice.randf_range(0.6, 1.15)) * dice.randf_range(800, 1050)
	var crate := Vector2(dice.randf_range(380, 520), dice.randf_range(60, 130))
	var ramp := Vector2(dice.randf_range(860, 960), dice.randf_range(90, 190))
	var shelf := Vector2(dice.randf_range(600, 780), dice.randf_range(250, 340))
	walls = [
		Props.corners(Rect2(-50, FLOOR, 1250, 150)),
		Props.corners(Rect2(-50, -50, 1250, 135)),
		Props.corners(Rect2(-50, 85, 90, FLOOR - 85)),
		Props.corners(Rect2(1112, 85, 90, FLOOR - 85)),
		[Vector2(ramp.x, FLOOR), Vector2(1112, FLOOR - ramp.y), Vector2(1112, FLOOR)],
		Props.corners(Rect2(crate.x, FLOOR - crate.y, 80, crate.y)),
		Props.corners(Rect2(shelf, Vector2(170, 22))),
	]
	for index in walls.size():
		Props.wall(stage, walls[index], Colours.STONE if index < 5 else Colours.WOOD)
	_barrel = Props.picture(stage, "barrel", Vector2(dice.randf_range(660, 830), FLOOR - 25))
	_barrel.visible = playing_by_hand
	_ghost = _round_body()
	_dots = Dots.new()
	_dots.every = 3
	_dots.z_index = 1
	stage.add_child(_dots)


func by_hand() -> Verdict:
	var code := code_in("yours")
	var arrow := Props.line(stage, Colours.INK, 3)
	var velocity := await pull_back(
		1100,
		func(pull: Vector2) -> void:
			arrow.points = [HAND, HAND + pull / 10]
			if not code.problem:
				_preview(code, pull)
	)
	arrow.hide()
	var distance := (await _let_go(velocity))[-1].distance_to(_barrel.position)
	if distance <= BLAST:
		_barrel.hide()
		return hit("The barrel goes up.")
	return miss("It burst %.0f px from the barrel, and its blast is %d px." % [distance, BLAST])


func by_code(code: Code) -> Verdict:
	_preview(code, _throw)
	if code.problem:
		return miss(code.problem)
	var counts := [_dots.points.size(), roundi(FUSE / tick)]
	if counts[0] != counts[1]:
		return miss("preview() returned %d dots, and the fuse lasts %d ticks." % counts)
	await wait(0.4)
	var path := await _let_go(_throw)
	var error := farthest_apart(_dots.points, path)
	if error <= SLACK:
		return hit("The grenade followed your dots through every bounce.")
	return miss("The grenade was up to %.1f px from its dot." % error, _cause(path))


func _round_body() -> CharacterBody2D:
	var body := CharacterBody2D.new()
	body.position = HAND
	body.collision_layer = 0
	Props.make_round(body, RADIUS)
	stage.add_child(body)
	return body


func _preview(code: Code, velocity: Vector2) -> void:
	_ghost.position = HAND
	var arguments := [_ghost, velocity, gravity, tick, FUSE, _restitution, _friction]
	var dots: Variant = code.ask(arguments, TYPE_PACKED_VECTOR2_ARRAY)
	_dots.points = PackedVector2Array() if dots == null else dots


func _let_go(velocity: Vector2) -> PackedVector2Array:
	var trail := Props.line(stage, Colours.BLUE, 2.5)
	var grenade := _round_body()
	Props.picture(grenade, "grenade", Vector2.ZERO).z_index = 2
	_first_bounce = -1
	for step in roundi(FUSE / tick):
		velocity += gravity * tick
		var collision := grenade.move_and_collide(velocity * tick)
		if collision:
			var into := velocity.project(collision.get_normal())
			velocity = (velocity - into) * (1 - _friction) - into * _restitution
			if _first_bounce < 0:
				_first_bounce = step
				_first_normal = collision.get_normal()
		trail.add_point(grenade.position)
		if step < _dots.points.size():
			_dots.proved.append(grenade.position.distance_to(_dots.points[step]) <= SLACK)
		await next_tick()
	grenade.hide()
	Props.burst(stage, grenade.position, BLAST)
	return trail.points


func _cause(path: PackedVector2Array) -> String:
	var dots := _dots.points
	if farthest_apart(dots, Flight.path(HAND, _throw, -gravity, tick, 0, 5).slice(1)) < 0.5:
		return "The dots bend upwards. In 2D, y points down, and `gravity` already does too."
	if dots[0].distance_to(HAND) < 1:
		return "The first dot is in the hand. It belongs one tick into the flight."
	var in_the_air := Flight.path(HAND, _throw, gravity, tick, 0, _first_bounce).slice(1)
	if farthest_apart(dots, in_the_air) > 0.5:
		return "They part in the air. In each tick, add gravity * tick, then move velocity * tick."
	for dot in dots:
		for wall in walls:
			if Geometry2D.is_point_in_polygon(dot, wall):
				return "Your dots go into a wall. Let move_and_collide() stop the ghost."
	return _cause_in_the_bounce(path)


func _cause_in_the_bounce(path: PackedVector2Array) -> String:
	var dots := _dots.points
	if dots[_first_bounce].distance_to(path[_first_bounce]) > 0.5:
		return "In the tick of a bounce the grenade stops at the wall, and your dot does not."
	var before := _throw + gravity * tick * (_first_bounce + 1)
	var after := (dots[_first_bounce + 1] - dots[_first_bounce]) / tick - gravity * tick
	var out := -after.dot(_first_normal) / before.dot(_first_normal)
	var along := after.cross(_first_normal) / before.cross(_first_normal)
	if out < 0.1:
		return "Your dots stay at the wall. Turn round the part of the velocity that goes into it."
	if absf(along - (1 - _friction)) > 0.02:
		var shares := [100 * (1 - _friction), 100 * along]
		return "A bounce keeps %.0f%% of the speed along the wall, and yours kept %.0f%%." % shares
	if absf(out - _restitution) > 0.02:
		var shares := [100 * _restitution, 100 * out]
		return "A bounce returns %.0f%% of the speed into the wall, and yours %.0f%%." % shares
	return "Your first bounce is right, and they part later, %.1f s in." % _parting_time()


func _parting_time() -> float:
	return (_dots.proved.find(false) + 1) * tick
