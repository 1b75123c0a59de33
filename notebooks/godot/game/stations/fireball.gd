extends "../station_2d.gd"

enum Bat { BESIDE, ONCOMING, CROSSING }

const HALL := Rect2(20, 70, 1112, 500)
const TOP_SPEED := 300.0
const TURN_RATE := 2.4
const LIFE := 4.0

var _fireball: Area2D
var _velocity: Vector2
var _bat: Area2D
var _bat_velocity: Vector2


func _init() -> void:
	lesson = "18"
	task = "Steer the fireball into the bat."
	how_to_play = "Click to cast. The fireball turns towards the pointer. Hold the button to slow it."
	function = "steer"


func _ready() -> void:
	Props.picture(self, "hall", CENTRE)


func deal(dice: RandomNumberGenerator, index: int) -> void:
	var side := 1.0 if index % 2 == 0 else -1.0
	var start := Vector2(dice.randf_range(330, 400), CENTRE.y)
	var heading := 0.0
	var gap: Vector2
	match index % Bat.size():
		Bat.BESIDE:
			start += Vector2(170, -side * 110)
			gap = Vector2(dice.randf_range(-20, 20), side * dice.randf_range(90, 140))
			_bat_velocity = Vector2.ZERO
		Bat.ONCOMING:
			heading = side * dice.randf_range(0.45, 0.6)
			gap = Vector2(dice.randf_range(640, 700), -side * dice.randf_range(50, 80))
			_bat_velocity = Vector2.LEFT * TOP_SPEED * dice.randf_range(1.25, 1.4)
		Bat.CROSSING:
			heading = -side * dice.randf_range(0.1, 0.3)
			gap = Vector2(dice.randf_range(380, 410), -side * 225)
			_bat_velocity = Vector2(0, side * TOP_SPEED * dice.randf_range(0.82, 0.88))
	# Flying to the left, a heading crosses from PI to -PI.
	if index % 4 >= 2:
		start.x = 2 * CENTRE.x - start.x
		heading = PI - heading
		gap.x = -gap.x
		_bat_velocity.x = -_bat_velocity.x
	_velocity = Vector2.from_angle(heading) * TOP_SPEED
	Props.picture(stage, "wizard", start - Vector2.from_angle(heading) * 42).rotation = heading
	_fireball = _creature("fireball", start, 10)
	_fireball.rotation = heading
	_bat = _creature("bat", start + gap, 14)


func by_hand() -> Verdict:
	var course := Props.line(stage, Color(Colours.INK, 0.3), 3)
	course.points = [_bat.position, _bat.position + _bat_velocity * 0.5]
	await until_click(func() -> void: pass)
	course.hide()
	return await _chase(
		func() -> Vector2:
			var turn := _velocity.angle_to(pointer - _fireball.position)
			var heading := _velocity.angle() + clampf(turn, -TURN_RATE * tick, TURN_RATE * tick)
			return Vector2.from_angle(heading) * TOP_SPEED * (0.35 if button_held else 1.0)
	)


func by_code(code: Code) -> Verdict:
	var verdict := await _chase(
		func() -> Variant:
			var gap := _bat.position - _fireball.position
			var arguments := [_velocity, gap, _bat_velocity, TOP_SPEED, TURN_RATE, tick]
			return code.ask(arguments, TYPE_VECTOR2)
	)
	return verdict if verdict else miss(code.problem)


func _creature(called: String, at: Vector2, radius: float) -> Area2D:
	var area := Area2D.new()
	area.position = at
	area.z_index = 1
	Props.make_round(area, radius)
	Props.picture(area, called, Vector2.ZERO)
	stage.add_child(area)
	return area


## Gives null if `steer` does.
func _chase(steer: Callable) -> Verdict:
	var trail := Props.line(stage, Colours.ORANGE, 4)
	var bat_trail := Props.line(stage, Color(Colours.INK, 0.3), 2)
	var chase := Chase.new()
	for step in roundi(LIFE / tick):
		var velocity: Variant = steer.call()
		if velocity == null:
			return null
		if _broken_rule(velocity):
			return miss(_broken_rule(velocity))
		chase.note(_velocity, velocity, _bat.position - _fireball.position, _bat_velocity)
		_velocity = velocity
		_fireball.position += _velocity * tick
		_fireball.rotation = _velocity.angle()
		_bat.position += _bat_velocity * tick
		trail.add_point(_fireball.position)
		bat_trail.add_point(_bat.position)
		await next_tick()
		if _fireball.overlaps_area(_bat):
			Props.burst(stage, _bat.position, 50)
			_bat.hide()
			_fireball.hide()
			return hit("Caught, after %.1f s." % ((step + 1) * tick))
		if not HALL.has_point(_bat.position):
			return miss("The bat got out of the hall.", _cause(chase))
		if not HALL.has_point(_fireball.position):
			return miss("The fireball flew into the wall.", _cause(chase))
	return miss("The fireball burned out after %d s." % LIFE, _cause(chase))


func _broken_rule(velocity: Vector2) -> String:
	if velocity.length() < 0.01:
		return "steer() stopped the fireball dead, and with no velocity it has no heading."
	if velocity.length() > TOP_SPEED * 1.001:
		return (
			"steer() asked for %.0f px/s, and the top speed is %d." % [velocity.length(), TOP_SPEED]
		)
	var turn := absf(_velocity.angle_to(velocity))
	if turn > TURN_RATE * tick * 1.01:
		var limit := TURN_RATE * tick
		return "steer() turned %.3f radians in one tick, and the limit is %.3f." % [turn, limit]
	return ""


func _cause(chase: Chase) -> String:
	var gap := _bat.position - _fireball.position
	if playing_by_hand:
		return "The fireball came within %.0f px of the bat." % chase.nearest
	if absf(chase.turned) < 0.001:
		return "The fireball never turned."
	if chase.fled:
		return "It turned its back on the bat. Is the lead too long, or the turn the long way round?"
	if absf(chase.turned) > TAU:
		return "It went round and round the bat. A slower fireball turns in a smaller circle."
	if absf(_velocity.angle_to(gap)) < 0.2 and gap.dot(_bat_velocity) > 0:
		return "The fireball was %.0f px behind, chasing its tail. Head it off." % gap.length()
	return "The fireball came within %.0f px of the bat." % chase.nearest


## What a verdict needs to remember about a flight.
class Chase:
	var turned := 0.0
	var nearest := INF
	var fled := false

	func note(before: Vector2, after: Vector2, gap: Vector2, bat_velocity: Vector2) -> void:
		var turn := before.angle_to(after)
		turned += turn
		var coming_or_still := gap.normalized().dot(bat_velocity) < 10
		var turning_away := turn * before.angle_to(gap) < 0
		if coming_or_still and turning_away and after.dot(gap) < 0:
			fled = true
		nearest = minf(nearest, gap.length())
