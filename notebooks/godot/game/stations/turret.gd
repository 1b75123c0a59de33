extends "../station_3d.gd"

const SECONDS_BEFORE_CODE_FIRES := 0.5

var _speed: float
var _drone_velocity: Vector3
var _drone_at_shot: Vector3
var _gun := Node3D.new()


func _init() -> void:
	lesson = "12"
	task = "Shoot down the crossing drones."
	how_to_play = "Point the gun and click. Shells are slow and heavy, so aim ahead and above."
	function = "aim"
	needed = 8
	muzzle = Vector3(0, 2, 0)


func _ready() -> void:
	Props.countryside(self, Vector3(0, 0, -20), 38)
	look(Vector3(2.6, 4.2, 9), Vector3(0, 5.2, -30), 44)
	Props.column(self, Vector3.ZERO, 1.7, 0.5, Colours.STONE, 0.9)
	Props.column(self, Vector3.ZERO, 0.6, 1.7, Colours.GREY, 0.6)
	_gun.position = muzzle
	add_child(_gun)
	Props.ball(_gun, Vector3.ZERO, 0.55, Colours.BLUE)
	Props.column(_gun, Vector3(0, -1.1, -1.1), 0.22, 2.2, Colours.INK).rotation.x = PI / 2
	_gun.rotation.x = 0.35


func deal(dice: RandomNumberGenerator, index: int) -> void:
	var heading := 1.0 if index % 2 == 0 else -1.0
	_speed = dice.randf_range(24, 27)
	_drone_velocity = Vector3(
		heading * dice.randf_range(6, 9), dice.randf_range(0, 0.5), dice.randf_range(-1.5, 0.5)
	)
	var across := -heading * dice.randf_range(13, 17)
	add_target(Vector3(across, dice.randf_range(4, 8), -dice.randf_range(31, 36)), Colours.ORANGE)
	Props.box(target, Vector3(0, 0.3, 0), Vector3(1.5, 0.1, 0.1), Colours.INK)
	for side: float in [-0.75, 0.75]:
		Props.column(target, Vector3(side, 0.42, 0), 0.42, 0.06, Colours.INK)


func target_at(time: float) -> Vector3:
	return _drone_at_shot + _drone_velocity * time


func by_hand() -> Verdict:
	var start := target.position
	var sight := Props.ring(stage, Vector3.ZERO, Colours.INK)
	sight.rotation.x = PI / 2
	await until_click(
		func() -> void:
			sight.position = camera.project_position(pointer, 42)
			_gun.look_at(sight.position)
			target.position += _drone_velocity * tick
			if absf(target.position.x) > 32:
				target.position = start
	)
	return await _shoot(muzzle.direction_to(sight.position) * _speed)


func by_code(code: Code) -> Verdict:
	for _tick in roundi(SECONDS_BEFORE_CODE_FIRES / tick):
		target.position += _drone_velocity * tick
		await next_tick()
	var gap := target.position - muzzle
	var arguments := [gap, _drone_velocity, _speed, gravity, tick, damping]
	var velocity: Variant = code.ask(arguments, TYPE_VECTOR3)
	if velocity == null:
		return miss(code.problem)
	if refusal(velocity, _speed):
		return miss(refusal(velocity, _speed))
	return await _shoot(velocity)


func _shoot(velocity: Vector3) -> Verdict:
	_drone_at_shot = target.position
	_gun.quaternion = Quaternion(Vector3.FORWARD, velocity.normalized())
	var shell := await fly(velocity)
	if shell.struck == target:
		return hit("A hit, after %.2f s in the air." % ((shell.path.size() - 1) * tick))
	_mark_nearest_pass(shell.path)
	return miss(_where_it_went(shell), "" if playing_by_hand else _cause(velocity))


## The drone flies on after a miss, so leave its outline where the shell came closest.
func _mark_nearest_pass(path: PackedVector3Array) -> void:
	var gaps := gaps_along(path, target_at)
	var nearest := gaps.find(gaps.min())
	var outline := Props.ring(stage, target_at(nearest * tick), Colours.ORANGE)
	outline.rotation.x = PI / 2
	outline.scale *= TARGET_RADIUS
	Props.ball(stage, path[nearest], Shell.RADIUS, Colours.INK)


func _where_it_went(shell: Shell) -> String:
	var offset := offset_in_passing(shell.path)
	if is_nan(offset.y):
		return "The shell came down short, %.1f m from under the drone." % flat(offset).length()
	var wide := flat(offset).length()
	if absf(offset.y) > wide:
		if offset.y > 0:
			return "The shell passed %.1f m too high." % offset.y
		return "The shell passed %.1f m too low." % -offset.y
	if offset.dot(flat(_drone_velocity)) > 0:
		return "The shell passed %.1f m ahead of the drone." % wide
	return "The shell passed %.1f m behind the drone." % wide


func _cause(velocity: Vector3) -> String:
	var still := func(_time: float) -> Vector3: return _drone_at_shot
	if would_hit(velocity, damping, still):
		return "It would have hit a drone that hung still: aim where the drone will be."
	if would_hit(velocity, 0, target_at):
		return NO_DAMPING
	if least_gap(velocity, Vector3.ZERO, damping, target_at) < TARGET_RADIUS:
		return "With no gravity it would have hit: aim above the drone by as much as a shell drops."
	if would_hit(velocity, 0, still):
		return "It would have hit only with no damping, and a drone that hung still."
	return ""
