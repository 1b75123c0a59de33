extends "../station_2d.gd"

const WALL := 620.0
const BODY := Rect2(-17, -48, 34, 48)
const RUN_SPEED := 170.0
const JUMP_TICK := 20
const SECOND_PRESS_TICK := 28
## The jump that is asked for is this much higher than the ledge.
const CLEARANCE := 1.0
const HEADROOM := 2.0
const HEADROOM_BY_HAND := 24.0

var _height: float
var _hero: CharacterBody2D
var _spikes: Area2D


func _init() -> void:
	lesson = "13"
	task = "Just clear each ledge, under the spikes."
	how_to_play = "Move the pointer up or down to choose a jump speed, and click."
	function = "next_velocity"


func _ready() -> void:
	Props.picture(self, "cave", CENTRE)
	Props.wall(self, Props.corners(Rect2(-100, FLOOR, 1400, 200)), Colours.STONE)


func deal(dice: RandomNumberGenerator, _index: int) -> void:
	_height = dice.randi_range(80, 300)
	var top := FLOOR - _height + CLEARANCE
	Props.wall(stage, Props.corners(Rect2(WALL, top, 600, FLOOR - top)), Colours.STONE)
	Props.patch(stage, Props.corners(Rect2(WALL, top, 600, 9)), Colours.LEAF)
	Props.picture(stage, "flag", Vector2(WALL + 190, top - 35))
	var room := HEADROOM_BY_HAND if playing_by_hand else HEADROOM
	var tips := FLOOR - _height - BODY.size.y - room
	_spikes = Area2D.new()
	Props.make_square(_spikes, Rect2(WALL - 120, tips - 600, 160, 600))
	stage.add_child(_spikes)
	Props.patch(stage, Props.corners(Rect2(WALL - 120, -10, 160, tips - 12)), Colours.GREY)
	for spike in 10:
		var tip := Vector2(WALL - 112 + 16 * spike, tips)
		Props.patch(stage, [tip, tip + Vector2(-8, -22), tip + Vector2(8, -22)], Colours.ORANGE)
	_hero = CharacterBody2D.new()
	_hero.position = Vector2(WALL - 120, FLOOR - _hero.safe_margin)
	_hero.z_index = 1
	Props.make_square(_hero, BODY)
	Props.picture(_hero, "hero", BODY.get_center())
	stage.add_child(_hero)


func by_hand() -> Verdict:
	var chosen := func() -> float: return roundf(lerpf(300, 900, pointer_height()))
	await until_click(
		func() -> void: prompted.emit("Jump %d px, at %d px/s" % [_height, chosen.call()])
	)
	var speed: float = chosen.call()
	return await _run(
		func(velocity: Vector2, jump_pressed: bool) -> Vector2:
			var jumps := jump_pressed and _hero.is_on_floor()
			return Vector2(velocity.x, -speed) if jumps else velocity + gravity * tick
	)


func by_code(code: Code) -> Verdict:
	prompted.emit("Jump %d px" % _height)
	var verdict := await _run(
		func(velocity: Vector2, jump_pressed: bool) -> Variant:
			var arguments := [velocity, _hero.is_on_floor(), jump_pressed, _height, gravity, tick]
			return code.ask(arguments, TYPE_VECTOR2)
	)
	return verdict if verdict else miss(code.problem)


## Gives null if `next_velocity` does.
func _run(next_velocity: Callable) -> Verdict:
	_hero.apply_floor_snap()
	var trail := Props.line(stage, Colours.BLUE, 2.5)
	var start := _hero.position.y
	var rise := 0.0
	var take_off := 0.0
	var pricked := false
	for step in roundi(3 / tick):
		var pressed := step in [JUMP_TICK, SECOND_PRESS_TICK]
		var velocity: Variant = next_velocity.call(_hero.velocity, pressed)
		if velocity == null:
			return null
		if step < JUMP_TICK and rise > 1:
			return miss("The hero left the floor before jump was pressed.")
		var slowing := take_off < _hero.velocity.y and rise > 1
		if step == SECOND_PRESS_TICK and slowing and velocity.y < _hero.velocity.y:
			return miss("Jump was pressed again in the air, and the hero jumped again.")
		if step == JUMP_TICK:
			take_off = velocity.y
		_hero.velocity = Vector2(
			-RUN_SPEED if pricked else RUN_SPEED, clampf(velocity.y, -1e4, 1e4)
		)
		_hero.move_and_slide()
		rise = maxf(rise, start - _hero.position.y)
		trail.add_point(_hero.position)
		await next_tick()
		if _spikes.overlaps_body(_hero):
			pricked = true
			_hero.modulate = Color(1, 0.5, 0.4)
		if step > JUMP_TICK and _hero.is_on_floor():
			if not _on_ledge() or pricked or _hero.position.x > WALL + 150:
				break
	return _verdict(rise, take_off, pricked)


func _on_ledge() -> bool:
	return _hero.is_on_floor() and _hero.position.y < FLOOR - 10


func _verdict(rise: float, take_off: float, pricked: bool) -> Verdict:
	if rise < 1 and take_off > 2 * gravity.y * tick:
		var words := "The hero jumped into the floor at %.0f px/s." % take_off
		return miss(words, "In 2D, y points down, so a jump is negative.")
	if rise < 1:
		return miss("Jump was pressed, but the hero never left the floor.")
	if not _hero.is_on_floor() and _hero.velocity.y <= 0:
		return miss("The hero went up and did not come down. Add gravity in every tick in the air.")
	var facts := [rise, _height]
	if pricked:
		return miss("The hero rose %.1f px, not %d, and met the spikes." % facts, _cause(rise))
	if not _on_ledge():
		return miss("The hero rose %.1f px, not %d, and missed the ledge." % facts, _cause(rise))
	return hit("Up! The hero rose %.1f px, and %d was wanted." % facts)


func _cause(rise: float) -> String:
	var half_ticks := (rise - _height) / (sqrt(2 * gravity.y * _height) * tick / 2)
	if playing_by_hand or absf(half_ticks - roundf(half_ticks)) > 0.15:
		return ""
	match roundi(half_ticks):
		1:
			return "That is half a tick's travel too high. Take g * tick / 2 off your jump speed."
		-1:
			return "That is half a tick's travel too low. Add g * tick / 2 to your jump speed."
		2:
			return "That speed would be right if gravity acted in the tick of the jump."
		-2:
			return "That speed would be right if no gravity acted in the tick of the jump."
	return ""
