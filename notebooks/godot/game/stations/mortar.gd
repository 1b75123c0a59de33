extends "../station_3d.gd"

const ROAD: PackedVector2Array = [
	Vector2(-19, -2),
	Vector2(-12, -2),
	Vector2(-12, -11),
	Vector2(-5, -11),
	Vector2(-5, -4),
	Vector2(2, -4),
	Vector2(2, -12),
	Vector2(9, -12),
	Vector2(9, -3),
	Vector2(15, -3),
	Vector2(15, 4),
	Vector2(20, 4),
]
const SECONDS_IN_AIR_BY_HAND := 3.3

var _speed: float
var _pace: float
## How far along the road the creep is, or was when the shell left.
var _walked: float
var _road := Curve3D.new()
var _tube := Node3D.new()


func _init() -> void:
	lesson = "15"
	task = "Drop a shell on the creep."
	how_to_play = "Click where the shell should land. It takes 3.3 s to get there."
	function = "lob"
	needed = 9


func _ready() -> void:
	Props.countryside(self, Vector3(0, 0, -3), 23)
	look(Vector3(0, 25, 34), Vector3(0, 5.8, -2), 42)
	add_child(_tube)
	Props.column(_tube, Vector3.DOWN * 0.4, 0.35, 1.5, Colours.BLUE, 1.2)
	for corner in ROAD:
		_road.add_point(Vector3(corner.x, TARGET_RADIUS, corner.y))
	for leg in ROAD.size() - 1:
		var middle := (ROAD[leg] + ROAD[leg + 1]) / 2
		var size := (ROAD[leg] - ROAD[leg + 1]).abs() + Vector2(1.8, 1.8)
		Props.box(self, Vector3(middle.x, 0, middle.y), Vector3(size.x, 0.06, size.y), Colours.SAND)
	for end: Vector2 in [ROAD[0] + Vector2.LEFT, ROAD[-1] + Vector2.RIGHT]:
		Props.column(self, Vector3(end.x, 0, end.y), 1.6, 2.4, Colours.STONE)
		Props.column(self, Vector3(end.x, 2.4, end.y), 2, 1.8, Colours.ORANGE.darkened(0.25), 0)


func deal(dice: RandomNumberGenerator, index: int) -> void:
	var height := 0.3 if index % 2 == 0 else dice.randf_range(4, 7)
	var foot := Vector3(dice.randf_range(-3, 3), 0, 6)
	muzzle = foot + Vector3.UP * (height + 0.5)
	_speed = dice.randf_range(18.5, 20)
	_pace = dice.randf_range(2.8, 4)
	_walked = dice.randf_range(4, 48)
	_tube.transform = Transform3D(Basis.IDENTITY, muzzle)
	Props.column(stage, foot, 1.7, height, Colours.STONE)
	for stone in 12:
		var outwards := Vector3.BACK.rotated(Vector3.UP, stone * TAU / 12)
		var place := muzzle + outwards * 1.55 + Vector3.UP * 0.2
		var block := Props.box(stage, place, Vector3(0.9, 1.4, 0.3), Colours.STONE.lightened(0.2))
		block.rotation.y = stone * TAU / 12
		Props.solid(block, "parapet")
	add_target(target_at(0), Color("b8568d"))
	for side: float in [-0.2, 0.2]:
		Props.ball(target, Vector3(side, 0.3, 0.35), 0.14, Color.WHITE)


func target_at(time: float) -> Vector3:
	return _road.sample_baked(_walked + _pace * time)


func by_hand() -> Verdict:
	var start := _walked
	var sight := Props.ring(stage, Vector3.ZERO, Colours.INK)
	await until_click(
		func() -> void:
			sight.position = pointer_on_ground() + Vector3.UP * 0.1
			_walked += _pace * tick
			if _walked > _road.get_baked_length():
				_walked = start
			target.position = target_at(0)
	)
	var gap := flat(sight.position) + Vector3.UP * TARGET_RADIUS - muzzle
	var ticks := roundi(SECONDS_IN_AIR_BY_HAND / tick)
	return await _shoot(Flight.velocity_for(gap, gravity, tick, damping, ticks))


func by_code(code: Code) -> Verdict:
	var arguments := [_road_ahead(), _pace, _speed, gravity, tick, damping]
	var velocity: Variant = code.ask(arguments, TYPE_VECTOR3)
	if velocity == null:
		return miss(code.problem)
	if refusal(velocity, _speed):
		return miss(refusal(velocity, _speed))
	return await _shoot(velocity)


func _road_ahead() -> Curve3D:
	var ahead := Curve3D.new()
	ahead.add_point(target_at(0) - muzzle)
	for corner in _road.point_count:
		var place := _road.get_point_position(corner)
		if _road.get_closest_offset(place) > _walked + 0.01:
			ahead.add_point(place - muzzle)
	return ahead


func _shoot(velocity: Vector3) -> Verdict:
	_tube.quaternion = Quaternion(Vector3.UP, velocity.normalized())
	var shell := await fly(velocity)
	if shell.struck == target:
		return hit("Right on its head, after %.1f s in the air." % (shell.path.size() * tick))
	if shell.struck and shell.struck.name == "parapet":
		return miss("The shell struck the wall. Only a high lob gets over it.")
	var distance := flat(shell.path[-1] - target.position).length()
	var beyond := flat(shell.path[-1] - muzzle).length() - flat(target.position - muzzle).length()
	var words := "The shell came down %.1f m to one side of the creep." % distance
	if beyond > 0.7 * distance:
		words = "The shell came down %.1f m beyond the creep." % distance
	elif beyond < -0.7 * distance:
		words = "The shell came down %.1f m short of the creep." % distance
	return miss(words, "" if playing_by_hand else _cause(velocity))


func _cause(velocity: Vector3) -> String:
	var start := target_at(0)
	var straight_on := func(time: float) -> Vector3:
		return start + start.direction_to(target_at(0.001)) * _pace * time
	if would_hit(velocity, damping, func(_time: float) -> Vector3: return start):
		return "It would have hit a creep that stood still: aim where the creep will be."
	if would_hit(velocity, damping, straight_on):
		return "It would have hit a creep that walked straight on, but the road turns."
	if would_hit(velocity, 0, target_at):
		return NO_DAMPING
	return ""
