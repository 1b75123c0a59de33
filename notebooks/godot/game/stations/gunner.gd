extends "../station_3d.gd"

const SHELLS := 60
const SLACK := 3
const CHANCES: Array[float] = [0.3, 0.6, 0.15, 0.45, 0.75]
const TICKS_IN_AIR := 190
const FARTHEST_AIM := 30.0
const PLAYER_LAYER := 2
const GOLDEN_RATIO := 1.618034

var _chance: float
var _blast: float
var _player_radius: float
var _player: StaticBody3D
## Two random numbers for each shell. They are spread evenly, so that luck decides nothing.
var _rolls: Array[Vector2]
var _hits: int
var _landed: int


func _init() -> void:
	lesson = "17"
	task = "Hit the knight as often as you are told."
	how_to_play = "Move the pointer to size the circle that the shells scatter over, and click."
	function = "aim_point"
	scenes = CHANCES.size()
	needed = scenes
	muzzle = Vector3(-9, 1.3, -4)


func _ready() -> void:
	Props.countryside(self, Vector3(-1, 0, -1), 16)
	look(Vector3(0, 10, 15), Vector3(-0.5, 0.8, -0.5), 40)
	Props.column(self, flat(muzzle), 1.3, 0.6, Colours.STONE)
	Props.column(self, muzzle + Vector3.DOWN * 0.8, 0.4, 1.7, Colours.INK, 1.2).rotate_z(-0.25)


func deal(dice: RandomNumberGenerator, index: int) -> void:
	_chance = CHANCES[index]
	_blast = dice.randf_range(1.4, 1.8)
	_player_radius = dice.randf_range(0.45, 0.55)
	var foot := Vector3(dice.randf_range(0, 3), 0, dice.randf_range(-2, 1))
	var armour := Props.column(stage, foot, _player_radius, 1.3, Colours.BLUE)
	_player = Props.solid(armour, "knight").get_child(0)
	_player.collision_layer = 1 | PLAYER_LAYER
	Props.ball(stage, foot + Vector3.UP * 1.6, 0.36, Colours.STONE.lightened(0.4))
	Props.column(stage, foot + Vector3.UP * 1.9, 0.14, 0.45, Colours.GOLD, 0)
	_rolls.clear()
	var shift := dice.randf()
	for shell in SHELLS:
		var slot := shell * 37 % SHELLS
		_rolls.append(Vector2((slot + 0.5) / SHELLS, fmod(shift + slot * GOLDEN_RATIO, 1)))


func by_hand() -> Verdict:
	_show_count(0)
	var circle := Props.ring(stage, _feet(), Colours.INK)
	await until_click(
		func() -> void:
			var radius := clampf(pointer_on_ground().distance_to(_feet()), 0.5, 9)
			circle.scale = Vector3(radius, 1, radius)
	)
	var points: Array[Vector3] = []
	for roll in _rolls:
		var outwards := Vector3.RIGHT.rotated(Vector3.UP, roll.y * TAU)
		points.append(_feet() + outwards * circle.scale.x * sqrt(roll.x))
	return await _barrage(points)


func by_code(code: Code) -> Verdict:
	var points: Array[Vector3] = []
	for roll in _rolls:
		var arguments := [_feet(), _player_radius, _blast, _chance, roll.x, roll.y]
		var point: Variant = code.ask(arguments, TYPE_VECTOR3)
		if point == null:
			return miss(code.problem)
		if absf(point.y) > 0.01:
			return miss("aim_point() left the ground, which is the plane of x and z. y is up.")
		if point.distance_to(_feet()) > FARTHEST_AIM:
			return miss("aim_point() chose a point over %d m from the knight." % FARTHEST_AIM)
		points.append(point)
	var verdict := await _barrage(points)
	if _is_lopsided(points):
		return miss("The shells fall to one side of the knight, and not all round.")
	return verdict if verdict.good else miss(verdict.words, _cause(code, points))


func _is_lopsided(points: Array[Vector3]) -> bool:
	var pull := Vector3.ZERO
	var spread := 0.0
	for point in points:
		pull += point - _feet()
		spread += point.distance_to(_feet())
	return pull.length() > 0.4 * spread


func _cause(code: Code, points: Array[Vector3]) -> String:
	var first_again := [_feet(), _player_radius, _blast, _chance, _rolls[0].x, _rolls[0].y]
	if code.ask(first_again, TYPE_VECTOR3) != points[0]:
		return "The same `u` and `v` gave two different points. Use them in place of randf()."
	var distances := points.map(_feet().distance_to)
	var within := func(radius: float) -> int:
		return distances.filter(func(distance: float) -> bool: return distance < radius).size()
	if absi(within.call(_blast) - _wanted()) <= 1:
		return "That would be right for a point, but a blast catches the edge of a body too."
	if absf(within.call(distances.max() / 2) - SHELLS / 2.0) <= 1:
		return "Half fall in the middle quarter of the area. Take a square root, as in sqrt(u)."
	return ""


func _wanted() -> int:
	return roundi(_chance * SHELLS)


func _tally() -> String:
	return "%d of %d shells hit, and %d were wanted." % [_hits, SHELLS, _wanted()]


func _feet() -> Vector3:
	return flat(_player.global_position)


func _show_count(hits: int) -> void:
	var facts := [_chance * 100, _wanted(), SHELLS, _blast, hits]
	prompted.emit("Wanted: %.0f%%, or %d of %d shells. Blast: %.1f m. Hits so far: %d" % facts)


func _barrage(points: Array[Vector3]) -> Verdict:
	_hits = 0
	_landed = 0
	_show_count(0)
	for point in points:
		var gap := point + Vector3.UP * (Shell.RADIUS - 0.02) - muzzle
		var velocity: Vector3 = Flight.velocity_for(gap, gravity, tick, damping, TICKS_IN_AIR)
		var shell := Shell.new(muzzle, velocity)
		shell.landed.connect(_explode.bind(shell), CONNECT_DEFERRED)
		stage.add_child(shell)
		await wait(4 * tick if watched else tick)
	while _landed < SHELLS:
		await next_tick()
	if absi(_hits - _wanted()) <= SLACK:
		return hit(_tally())
	return miss(_tally(), "Scatter them wider." if _hits > _wanted() else "Keep them closer.")


func _explode(shell: Shell) -> void:
	var blast := PhysicsShapeQueryParameters3D.new()
	blast.shape = SphereShape3D.new()
	blast.shape.radius = _blast
	blast.transform.origin = shell.path[-1]
	blast.collision_mask = PLAYER_LAYER
	var caught := not camera.get_world_3d().direct_space_state.intersect_shape(blast).is_empty()
	_hits += int(caught)
	_landed += 1
	var colour := Colours.ORANGE if caught else Colours.GREY
	Props.burst(
		stage, shell.path[-1], _blast, Color(colour.lightened(0.4), 0.35 if caught else 0.12)
	)
	Props.column(stage, flat(shell.path[-1]), 0.16, 0.04, colour)
	_show_count(_hits)
