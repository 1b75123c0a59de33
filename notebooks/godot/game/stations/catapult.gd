extends "../station_3d.gd"

const TOP_SPEED := 60.0
## The scene whose target is above the line of the arm.
const OUT_OF_REACH := 6
## The scene whose target is so near that its height is much of its distance.
const AT_THE_FOOT := 3

const NO_COSINE := "That is only the level part of the speed. Divide it by cos(angle)."
const WRONG_SIGN := "That speed suits the opposite `gap.y`: a high target leaves less headroom."
const WHOLE_LENGTH := "That speed suits a distance of gap.length(), which counts the height too."

var _angle: float
var _has_thrown := false
var _frame := Node3D.new()
var _arm := Node3D.new()
var _sight: Node3D
var _suspects := [NO_COSINE, WRONG_SIGN, WHOLE_LENGTH, NO_DAMPING]


func _init() -> void:
	lesson = "05"
	task = "Find the speed that suits the angle."
	how_to_play = "The angle is fixed. Move the pointer up or down to choose a speed, and click."
	function = "speed_for"
	muzzle = Vector3(-14, 6, 0)


func _ready() -> void:
	Props.countryside(self, Vector3(0, 0, 0), 27)
	look(Vector3(-5, 9, 33), Vector3(0, 8, 0), 46)
	var foot := flat(muzzle)
	Props.column(self, foot + Vector3.LEFT, 3.6, 4, Colours.STONE, 0.75)
	Props.column(self, foot + Vector3(-1, 4, 0), 2.75, 0.15, Colours.GRASS)
	_frame.position = foot + Vector3.UP * 4.5
	add_child(_frame)
	Props.box(_frame, Vector3(0, 0.1, 0.6), Vector3(1.3, 0.25, 3), Colours.WOOD)
	for side: float in [-0.7, 0.7]:
		Props.box(_frame, Vector3(side * 0.8, 0.7, -0.4), Vector3(0.2, 1.2, 0.25), Colours.WOOD)
		for along: float in [-0.5, 1.7]:
			Props.column(_frame, Vector3(side, -0.1, along), 0.4, 0.2, Colours.INK).rotate_z(PI / 2)
	_arm.position = Vector3(0, 0.3, -0.8)
	_frame.add_child(_arm)
	Props.box(_arm, Vector3(0, 0, 0.9), Vector3(0.2, 0.2, 1.8), Colours.WOOD.darkened(0.3))
	Props.ball(_arm, Vector3(0, 0.1, 1.7), 0.3, Colours.GREY)


func deal(dice: RandomNumberGenerator, index: int) -> void:
	_angle = deg_to_rad(dice.randi_range(40, 58))
	var is_high := index % 2 == 0
	var distance := dice.randf_range(18, 24) if is_high else dice.randf_range(22, 30)
	var height := dice.randf_range(13, 15) if is_high else dice.randf_range(0.8, 3)
	if index == AT_THE_FOOT:
		distance = dice.randf_range(8, 9)
		height = 0.8
	if index == OUT_OF_REACH and not playing_by_hand:
		_angle = deg_to_rad(dice.randi_range(10, 15))
		height = muzzle.y + distance * tan(_angle) + 2
	var heading := Vector3.RIGHT.rotated(Vector3.UP, dice.randf_range(-0.15, 0.55))
	var foot := flat(muzzle) + heading * distance
	var tower := Props.column(stage, foot, 0.6, height - TARGET_RADIUS, Colours.STONE)
	Props.solid(tower, "tower")
	add_target(foot + Vector3.UP * height, Colours.ORANGE)
	_frame.basis = Basis.looking_at(heading)
	_arm.rotation.x = -0.1
	_sight = Node3D.new()
	stage.add_child(_sight)
	for step in range(1, 12):
		Props.glowing(Props.ball(_sight, muzzle + _direction() * step * 0.5, 0.06, Colours.INK))


func by_hand() -> Verdict:
	var chosen := func() -> float: return lerpf(5, 28, pointer_height())
	await until_click(
		func() -> void: prompted.emit("%.0f° at %.1f m/s" % [rad_to_deg(_angle), chosen.call()])
	)
	return await _throw(chosen.call())


func by_code(code: Code) -> Verdict:
	var gap := target.position - muzzle
	prompted.emit("%.0f°" % rad_to_deg(_angle))
	var speed: Variant = code.ask([gap, _angle, gravity, tick, damping], TYPE_FLOAT)
	if speed == null:
		return miss(code.problem)
	var in_reach := gap.y < flat(gap).length() * tan(_angle)
	if speed == 0:
		if _has_thrown and not in_reach:
			return hit(
				"You were right to hold fire: no speed gets a stone that high at this angle."
			)
		return miss("speed_for() returned 0, so the catapult did not throw.")
	_has_thrown = true
	if not in_reach:
		return miss("This target is above the line of the throw, so no speed hits it: return 0.")
	if speed < 0 or speed > TOP_SPEED:
		return miss("The catapult throws at 0 to %d m/s, not at %.1f." % [TOP_SPEED, speed])
	return await _throw(speed)


func _direction() -> Vector3:
	return flat(target.position - muzzle).normalized() * cos(_angle) + Vector3.UP * sin(_angle)


func _throw(speed: float) -> Verdict:
	create_tween().tween_property(_arm, "rotation:x", -1.0, 0.08)
	_sight.hide()
	var velocity := _direction() * speed
	var stone := await fly(velocity)
	if stone.struck == target:
		return hit("A hit, at %.0f° and %.1f m/s." % [rad_to_deg(_angle), speed])
	var cause := "" if playing_by_hand else _cause(velocity)
	var offset := offset_in_passing(stone.path)
	if stone.struck and stone.struck.name == "tower":
		var below := target.position.y - stone.path[-1].y
		return miss("The stone struck the tower %.1f m below the target." % below, cause)
	if is_nan(offset.y):
		return miss("The stone came down %.1f m short." % flat(offset).length(), cause)
	return miss("The stone flew %.1f m over the target." % offset.y, cause)


## A wrong speed can fit a mistake by chance, so one is named only while it fits every miss.
func _cause(velocity: Vector3) -> String:
	var gap := target.position - muzzle
	var too_far := flat(gap).normalized() * gap.length() + Vector3.UP * gap.y
	var fits := {
		NO_COSINE: _is_dead_on(velocity / cos(_angle), gap),
		WRONG_SIGN: _is_dead_on(velocity, gap * Vector3(1, -1, 1)),
		WHOLE_LENGTH: _is_dead_on(velocity, too_far),
		NO_DAMPING: would_hit(velocity, 0, target_at),
	}
	_suspects = _suspects.filter(func(cause: String) -> bool: return fits[cause])
	return _suspects[0] if _suspects else ""


func _is_dead_on(velocity: Vector3, gap: Vector3) -> bool:
	return least_gap(velocity, gravity, damping, func(_time: float): return muzzle + gap) < 0.2
