extends "../station_2d.gd"

const POUCH := Vector2(190, 462)
const DOTS := 15
const DOT_SECONDS := 0.1
const SLACK := 2.0

var _pumpkin: StaticBody2D
var _throw: Vector2
var _dots: Dots
var _band: Line2D
var _stone: Sprite2D
var _ticks_per_dot := roundi(DOT_SECONDS / tick)


func _init() -> void:
	lesson = "04"
	task = "Show where the stone will go."
	how_to_play = "Press anywhere, pull back and let go. Once you write preview(), its dots help."
	function = "preview"


func _ready() -> void:
	Props.picture(self, "meadow", CENTRE)
	Props.wall(self, Props.corners(Rect2(-2000, FLOOR, 6000, 200)), Colours.GRASS)
	Props.picture(self, "sling", POUCH + Vector2(0, 42))


func deal(dice: RandomNumberGenerator, _index: int) -> void:
	var place := Vector2(dice.randf_range(620, 1060), dice.randf_range(380, 510))
	var post := Rect2(place.x - 9, place.y + 20, 18, FLOOR - place.y - 20)
	Props.wall(stage, Props.corners(post), Colours.WOOD)
	_pumpkin = StaticBody2D.new()
	_pumpkin.position = place
	Props.make_round(_pumpkin, 22)
	Props.picture(_pumpkin, "pumpkin", Vector2.ZERO)
	stage.add_child(_pumpkin)
	var ticks := roundi(dice.randf_range(1.58, 1.64) / tick)
	_throw = Flight.velocity_for(place - POUCH, gravity, tick, damping, ticks)
	_band = Props.line(stage, Colours.INK, 3)
	_stone = Props.picture(stage, "stone", POUCH)
	_dots = Dots.new()
	_dots.z_index = 1
	stage.add_child(_dots)
	_stretch(Vector2.ZERO)


func by_hand() -> Verdict:
	var code := code_in("yours")
	var velocity := await pull_back(
		1200,
		func(pull: Vector2) -> void:
			_stretch(pull)
			if not code.problem:
				_preview(code, pull)
	)
	var path := await _let_go(velocity)
	if not _pumpkin.visible:
		return hit("Splat!")
	var nearest := INF
	for place in path:
		nearest = minf(nearest, place.distance_to(_pumpkin.position))
	return miss("The stone came no nearer than %.0f px to the pumpkin's middle." % nearest)


func by_code(code: Code) -> Verdict:
	_preview(code, _throw)
	if code.problem:
		return miss(code.problem)
	if _dots.points.size() != DOTS:
		return miss("preview() returned %d dots, and %d are wanted." % [_dots.points.size(), DOTS])
	_stretch(_throw)
	await wait(0.4)
	var error := farthest_apart(_dots.points, _dots_along(await _let_go(_throw)))
	if error <= SLACK:
		return hit("The stone went through all %d dots." % DOTS)
	var words := "The stone went its own way, and missed your dots by up to %.1f px." % error
	return miss(words, _cause())


func _preview(code: Code, velocity: Vector2) -> void:
	var arguments := [POUCH, velocity, gravity, tick, damping]
	var dots: Variant = code.ask(arguments, TYPE_PACKED_VECTOR2_ARRAY)
	_dots.points = PackedVector2Array() if dots == null else dots


func _stretch(velocity: Vector2) -> void:
	_stone.position = POUCH - velocity / 14
	_band.points = [POUCH + Vector2(-19, 0), _stone.position, POUCH + Vector2(19, 0)]


func _let_go(velocity: Vector2) -> PackedVector2Array:
	_stretch(Vector2.ZERO)
	var body := RigidBody2D.new()
	body.position = POUCH
	body.linear_velocity = velocity
	body.contact_monitor = true
	body.max_contacts_reported = 2
	Props.make_round(body, 10)
	var trail := Props.line(stage, Colours.BLUE, 2.5)
	stage.add_child(body)
	_stone.reparent(body)
	var path := PackedVector2Array([POUCH])
	while body.get_contact_count() == 0:
		await next_tick()
		path.append(body.position)
		trail.points = path
		_dots.proved.clear()
		for place in _dots_along(path).slice(0, _dots.points.size()):
			_dots.proved.append(place.distance_to(_dots.points[_dots.proved.size()]) <= SLACK)
		if body.position.y > FLOOR + 100:
			break
	if _pumpkin in body.get_colliding_bodies():
		_pumpkin.hide()
		Props.burst(stage, _pumpkin.position, 50)
	return path


func _dots_along(path: PackedVector2Array) -> PackedVector2Array:
	var dots := PackedVector2Array()
	for step in range(_ticks_per_dot, path.size(), _ticks_per_dot):
		dots.append(path[step])
	return dots


func _fits(velocity: Vector2, other_damping: float) -> bool:
	var path := Flight.path(POUCH, velocity, gravity, tick, other_damping, DOTS * _ticks_per_dot)
	return farthest_apart(_dots.points, _dots_along(path)) <= SLACK


func _cause() -> String:
	var dots := _dots.points
	var path := Flight.path(POUCH, _throw, gravity, tick, damping, 2 * _ticks_per_dot)
	for ticks in range(1, path.size()):
		if ticks != _ticks_per_dot and dots[0].distance_to(path[ticks]) < 0.01:
			var facts := [ticks, _ticks_per_dot]
			return "Your first dot is at tick %d, and 0.1 s is roundi(0.1 / tick) = %d." % facts
	if (POUCH + dots[0]).distance_to(path[_ticks_per_dot]) <= SLACK:
		return "The dots set out from (0, 0), the corner of the screen. Begin at `start`."
	return _cause_in_the_steps()


func _cause_in_the_steps() -> String:
	var dots := _dots.points
	if dots[0].y + dots[2].y - 2 * dots[1].y < -1:
		return "The dots bend upwards. In 2D, y points down, and `gravity` already does too."
	if dots[0].distance_to(POUCH) <= SLACK:
		return "The first dot is in the pouch. It belongs 0.1 s into the flight."
	if _fits(_throw, 0):
		return "The dots are right for a stone with no damping, but Godot slows every rigid body."
	if _fits(_throw - gravity * tick / 2, 0):
		return "The dots are on the textbook's parabola, which has no damping and no ticks."
	if _fits((_throw - gravity * tick) / (1 - damping * tick), damping):
		return "The dots move first and then change the velocity. Godot changes the velocity first."
	return ""
