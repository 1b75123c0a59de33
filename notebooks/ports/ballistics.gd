class_name Ballistics
## Aiming, preview dots and bounces, for Godot 3 and 4.
##
## The vectors in one call are all Vector3 or all Vector2, and so is the answer.
## `gap` is the target's position minus the muzzle's. Angles are in radians.
## Each aim returns an Array of {"velocity", "time"}, earliest first: the flat shot,
## then the lob. It is empty if nothing hits, or after an error about an argument.
##
## A vector has single precision, which gives fast bullets false hits. A float has
## double precision, so the sums here are done one coordinate at a time.

const EARLIEST = 1e-9
const LATEST = 3600.0
## A tick so short that the flight is the parabola.
const SMOOTH = 1e-7


## The shot along the parabola, at this elevation, that hits a still target.
static func aim_with_angle(gap, angle: float, gravity) -> Array:
	if not _are_vectors({"gap": gap, "gravity": gravity}):
		return []
	if not _require(abs(angle) <= TAU, "angle must be in radians, not %s" % angle):
		return []
	var pull = sqrt(_dot(gravity, gravity))
	if pull == 0.0 or cos(angle) < 1e-6:
		return []
	var height = -_dot(gap, gravity) / pull
	var run = sqrt(max(_dot(gap, gap) - height * height, 0.0))
	var drop = run * tan(angle) - height
	var plumb = run <= 1e-6 * abs(height)  # Then only letting go, at angle 0, can hit.
	if (plumb and angle != 0.0) or drop <= 1e-6 * run:
		return []
	return [_shot(gap, gap * 0.0, -gravity, sqrt(2.0 * drop / pull))]


## The shots along the parabola, at this muzzle speed, that hit a still target.
static func aim_with_speed(gap, speed: float, gravity) -> Array:
	return aim_at_moving(gap, _or_zero(null, gap), speed, gravity)


## Up to four shots along the parabola. If the shooter moves, give the target's
## velocity minus the shooter's, and add the shooter's velocity to the answer.
static func aim_at_moving(
	gap, target_velocity, speed: float, gravity, target_acceleration = null
) -> Array:
	target_acceleration = _or_zero(target_acceleration, gap)
	var vectors = {
		"gap": gap,
		"target_velocity": target_velocity,
		"gravity": gravity,
		"target_acceleration": target_acceleration
	}
	if not (_are_vectors(vectors) and _are_numbers({"speed": speed})):
		return []
	var w = target_velocity
	var a = target_acceleration - gravity
	# |gap + w T + a T^2 / 2|^2 - (speed T)^2, constant term first.
	var quartic = [
		_dot(gap, gap),
		2.0 * _dot(gap, w),
		_dot(w, w) - speed * speed + _dot(gap, a),
		_dot(w, a),
		_dot(a, a) / 4.0
	]
	var shots = []
	for time in _roots(quartic):
		shots.append(_shot(gap, w, a, time))
	return shots


## The shots that hit under Godot's own physics, within `max_time` seconds of leaving.
## Set the body's linear_velocity to the answer plus `shooter_velocity`.
##
## With a `barrel`, `gap` starts at the pivot, and the shell starts that far from the
## pivot along the answer. It leaves `delay` seconds from now; "time" counts from then.
static func aim_in_engine(
	gap,
	target_velocity,
	speed: float,
	gravity,
	tick: float,
	damping: float,
	shooter_velocity = null,
	max_time: float = 10.0,
	barrel: float = 0.0,
	delay: float = 0.0,
	target_acceleration = null
) -> Array:
	shooter_velocity = _or_zero(shooter_velocity, gap)
	target_acceleration = _or_zero(target_acceleration, gap)
	var vectors = {
		"gap": gap,
		"target_velocity": target_velocity,
		"gravity": gravity,
		"shooter_velocity": shooter_velocity,
		"target_acceleration": target_acceleration
	}
	var above_zero = {"speed": speed, "tick": tick, "max_time": max_time}
	var at_least_zero = {"damping": damping, "barrel": barrel, "delay": delay}
	if not (_are_vectors(vectors) and _are_numbers(above_zero, at_least_zero)):
		return []
	var world = _World.new(gravity, tick, damping)
	var search = _Search.new(world, speed, max_time, shooter_velocity, barrel, delay)
	search.follow(gap, target_velocity, target_acceleration, 0.0, INF)
	return world.without_capped(search.shots, shooter_velocity)


## As aim_in_engine, for a target that is at route[0] now, goes from point to point at
## `route_speed` and stays at the last. `pivot` and `route` are positions in the world.
static func aim_on_route(
	pivot,
	route,
	route_speed: float,
	speed: float,
	gravity,
	tick: float,
	damping: float,
	shooter_velocity = null,
	max_time: float = 10.0,
	barrel: float = 0.0,
	delay: float = 0.0
) -> Array:
	# Packed arrays come after TYPE_ARRAY, and have other names in Godot 3.
	var has_points = typeof(route) >= TYPE_ARRAY and route.size() > 0
	if not _require(has_points, "route must be an array of at least one point"):
		return []
	shooter_velocity = _or_zero(shooter_velocity, pivot)
	var vectors = {"pivot": pivot, "gravity": gravity, "shooter_velocity": shooter_velocity}
	for i in range(route.size()):
		vectors["route[%d]" % i] = route[i]
	var above_zero = {
		"route_speed": route_speed, "speed": speed, "tick": tick, "max_time": max_time
	}
	var at_least_zero = {"damping": damping, "barrel": barrel, "delay": delay}
	if not (_are_vectors(vectors) and _are_numbers(above_zero, at_least_zero)):
		return []
	var world = _World.new(gravity, tick, damping)
	var search = _Search.new(world, speed, max_time, shooter_velocity, barrel, delay)
	var zero = pivot * 0.0
	var since = 0.0
	for i in range(1, route.size()):
		var leg = route[i] - route[i - 1]
		var until = since + sqrt(_dot(leg, leg)) / route_speed
		if until > since:
			search.follow(route[i - 1] - pivot, leg / (until - since), zero, since, until)
		since = until
	search.follow(route[route.size() - 1] - pivot, zero, zero, since, INF)
	return world.without_capped(search.shots, shooter_velocity)


## The shot that hits after `time` seconds. Leave out `tick` for the parabola.
static func aim_with_time(
	gap, target_velocity, time: float, gravity, tick: float = SMOOTH, damping: float = 0.0
) -> Array:
	if not _are_vectors({"gap": gap, "target_velocity": target_velocity, "gravity": gravity}):
		return []
	if not _are_numbers({"time": time, "tick": tick}, {"damping": damping}):
		return []
	var world = _World.new(gravity, tick, damping)
	if world.loss == 1.0:
		return []
	return world.without_capped([world.shot(gap, target_velocity, time)], gap * 0.0)


## The shots that peak `height` above the muzzle and hit on the way down.
## Leave out `tick` for the parabola.
static func aim_with_apex(
	gap, target_velocity, height: float, gravity, tick: float = SMOOTH, damping: float = 0.0
) -> Array:
	if not _are_vectors({"gap": gap, "target_velocity": target_velocity, "gravity": gravity}):
		return []
	if not _are_numbers({"height": height, "tick": tick}, {"damping": damping}):
		return []
	var pull = sqrt(_dot(gravity, gravity))
	var world = _World.new(gravity, tick, damping)
	if not _require(pull > 0.0, "gravity is zero, so there is no apex") or world.loss == 1.0:
		return []
	# Height alone sets the time, so search for a shot fired straight up.
	var upright = _World.new(Vector2(0.0, -pull), tick, damping)
	var peak = upright.peak_tick(height)
	var search = _Search.new(upright, upright.climb(height, peak), LATEST, Vector2.ZERO, 0.0, 0.0)
	var level = Vector2(0.0, -_dot(gap, gravity) / pull)
	var rise = Vector2(0.0, -_dot(target_velocity, gravity) / pull)
	search.follow(level + rise * (peak * tick), rise, Vector2.ZERO, peak * tick, INF)
	var shots = []
	for found in search.shots:
		if found.velocity.y > 0.0:
			shots.append(world.shot(gap, target_velocity, found.time))
	return world.without_capped(shots, gap * 0.0)


## An Array of {"point", "direction"} along the parabola, `spacing` seconds apart.
## A rigid body does not follow the parabola: for that, use preview_in_engine.
static func preview_dots(muzzle, velocity, gravity, count: int = 30, spacing: float = 0.1) -> Array:
	if not _are_vectors({"muzzle": muzzle, "velocity": velocity, "gravity": gravity}):
		return []
	if not _are_numbers({"spacing": spacing}, {"count": count}):
		return []
	var dots = []
	for n in range(1, count + 1):
		var time = n * spacing
		var point = muzzle + velocity * time + gravity * (time * time / 2.0)
		dots.append({"point": point, "direction": (velocity + gravity * time).normalized()})
	return dots


## As preview_dots, along the flight that Godot's own physics gives a rigid body.
static func preview_in_engine(
	muzzle, velocity, gravity, tick: float, damping: float, count: int = 30, spacing: float = 0.1
) -> Array:
	if not _are_vectors({"muzzle": muzzle, "velocity": velocity, "gravity": gravity}):
		return []
	if not _are_numbers({"tick": tick, "spacing": spacing}, {"damping": damping, "count": count}):
		return []
	if not _require(count * spacing <= 1e6 * tick, "count * spacing is over a million ticks"):
		return []
	var world = _World.new(gravity, tick, damping)
	var moved = muzzle * 0.0
	var ticks = 0
	var dots = []
	velocity = world.capped(velocity)
	for n in range(1, count + 1):
		var due = n * spacing / tick
		while ticks < due - 1e-9:
			velocity = world.capped(velocity - velocity * world.loss + gravity * tick)
			moved += velocity * tick
			ticks += 1
		var point = muzzle + moved - velocity * ((ticks - due) * tick)
		dots.append({"point": point, "direction": velocity.normalized()})
	return dots


## The velocity after meeting a wall; unchanged if it is already leaving.
static func bounce(velocity: Vector3, normal: Vector3, restitution: float = 1.0) -> Vector3:
	if not _are_vectors({"velocity": velocity, "normal": normal}):
		return velocity
	if not _are_numbers({"normal's length": normal.length()}, {"restitution": restitution}):
		return velocity
	var inward = _dot(velocity, normal)
	if inward >= 0.0:
		return velocity
	return velocity - normal * ((1.0 + restitution) * inward / _dot(normal, normal))


## As bounce, which keeps its Vector3 type so that `:=` can infer it.
static func bounce_2d(velocity: Vector2, normal: Vector2, restitution: float = 1.0) -> Vector2:
	var after = bounce(
		Vector3(velocity.x, velocity.y, 0.0), Vector3(normal.x, normal.y, 0.0), restitution
	)
	return Vector2(after.x, after.y)


static func _require(holds: bool, problem: String) -> bool:
	if not holds:
		push_error("Ballistics: " + problem)
	return holds


static func _are_vectors(vectors: Dictionary) -> bool:
	var first = vectors.keys()[0]
	for key in vectors:
		var value = vectors[key]
		if not (value is Vector3 or value is Vector2):
			return _require(false, "%s must be a Vector2 or a Vector3, not %s" % [key, value])
		if typeof(value) != typeof(vectors[first]):
			return _require(false, "%s and %s must be both 2D or both 3D" % [first, key])
		if is_nan(value.length()) or is_inf(value.length()):
			return _require(false, "%s must be finite, not %s" % [key, value])
	return true


static func _are_numbers(above_zero: Dictionary, at_least_zero: Dictionary = {}) -> bool:
	for key in above_zero:
		var value = above_zero[key]
		if not (value > 0.0 and value < INF):
			return _require(false, "%s must be finite and above 0, not %s" % [key, value])
	for key in at_least_zero:
		var value = at_least_zero[key]
		if key == "damping" and value == -1.0:
			return _require(false, "damping is -1, so give the project's default_linear_damp")
		if not (value >= 0.0 and value < INF):
			return _require(false, "%s must be finite and at least 0, not %s" % [key, value])
	return true


static func _or_zero(vector, like):
	if vector != null:
		return vector
	if like is Vector2:
		return Vector2.ZERO
	return Vector3.ZERO


static func _dot(a, b) -> float:
	return a.x * b.x + a.y * b.y + (a.z * b.z if a is Vector3 else 0.0)


static func _shot(gap, w, a, time: float) -> Dictionary:
	var velocity = gap
	for i in range(3 if gap is Vector3 else 2):
		velocity[i] = gap[i] / time + w[i] + a[i] * time / 2.0
	return {"velocity": velocity, "time": time}


# Between two of its turning points, a polynomial has at most one root.
static func _roots(polynomial: Array) -> Array:
	if polynomial.size() < 2:
		return []
	var slope = []
	for power in range(1, polynomial.size()):
		slope.append(power * polynomial[power])
	var cuts = [EARLIEST] + _roots(slope) + [LATEST]
	var roots = []
	for i in range(cuts.size() - 1):
		var early = cuts[i]
		var late = cuts[i + 1]
		var before = _side(polynomial, early, 1e-14)
		var after = _side(polynomial, late, 1e-14)
		if before * after < 0.0:
			for _halving in range(60):
				var middle = (early + late) / 2.0
				if _side(polynomial, middle, 0.0) == before:
					early = middle
				else:
					late = middle
			roots.append(late)
		elif before != 0.0 and after == 0.0:
			roots.append(late)  # It only touches 0: the edge of range.
	return roots


# The polynomial's sign, or 0 where its terms cancel to within this share.
static func _side(polynomial: Array, time: float, share: float) -> float:
	var value = 0.0
	var size = 0.0
	for power in range(polynomial.size() - 1, -1, -1):
		value = value * time + polynomial[power]
		size = size * time + abs(polynomial[power])
	return sign(value) if abs(value) > share * size else 0.0


# Godot's physics. In each tick it damps, adds gravity, caps the speed, then moves.
class _World:
	# The cap's setting for Godot's own Jolt, and for the godot-jolt add-on.
	const JOLT_CAPS = {
		"Jolt Physics": "physics/jolt_physics_3d/limits/max_linear_velocity",
		"JoltPhysics3D": "physics/jolt_3d/limits/max_linear_velocity"
	}

	var gravity
	var axes: Array
	var tick: float
	var loss: float  # The share of the velocity that a tick takes away.
	var speed_cap: float = INF

	func _init(acceleration, seconds: float, damping: float):
		gravity = acceleration
		axes = [0, 1, 2] if gravity is Vector3 else [0, 1]
		tick = seconds
		loss = min(damping * tick, 1.0)
		if gravity is Vector3 and tick != SMOOTH:
			var cap = JOLT_CAPS.get(ProjectSettings.get_setting("physics/3d/physics_engine"))
			if cap != null and ProjectSettings.has_setting(cap):
				speed_cap = ProjectSettings.get_setting(cap)

	# [p, q], where a body has moved by p * launch velocity + q * gravity.
	func sums(ticks: float) -> Array:
		var n = floor(ticks)
		# With r = 1 - loss, `once` is 1 + r + ... + r^(n-1), and `twice` is the sum of
		# all shorter such sums. Its closed form cancels badly when little is lost.
		var twice = n * (n - 1.0) / 2.0
		if n * loss < 1e-3:
			twice *= 1.0 - loss * (n - 2.0) / 3.0 * (1.0 - loss * (n - 3.0) / 4.0)
		else:
			twice = (n - (1.0 - pow(1.0 - loss, n)) / loss) / loss
		var once = n - loss * twice
		twice += (ticks - n) * once
		once += (ticks - n) * (1.0 - loss * once)
		return [tick * (1.0 - loss) * once, tick * tick * (once + twice)]

	func shot(gap, target_velocity, time: float) -> Dictionary:
		var pq = sums(time / tick)
		var velocity = gap
		for i in axes:
			velocity[i] = (gap[i] + target_velocity[i] * time - pq[1] * gravity[i]) / pq[0]
		return {"velocity": velocity, "time": time}

	# The upward speed that reaches `height` after this many ticks.
	func climb(height: float, ticks: float) -> float:
		var pq = sums(ticks)
		return (height + pq[1] * gravity.length()) / pq[0]

	# The tick that needs the least climb is the one at which that flight peaks.
	func peak_tick(height: float) -> float:
		var rising = 0.0
		var peak = ceil(LATEST / tick)
		for _halving in range(60):
			var middle = ceil((rising + peak) / 2.0)
			if middle == peak:
				break
			if climb(height, middle + 1.0) < climb(height, middle):
				rising = middle
			else:
				peak = middle
		return peak

	func capped(velocity):
		return velocity.normalized() * speed_cap if velocity.length() > speed_cap else velocity

	func without_capped(shots: Array, shooter_velocity) -> Array:
		if speed_cap == INF:
			return shots
		var allowed = []
		for found in shots:
			# The velocity changes along a straight line, so it is greatest at an end.
			var first = found.velocity + shooter_velocity
			var after = sums(ceil(found.time / tick))
			var before = sums(ceil(found.time / tick) - 1.0)
			var last = (first * (after[0] - before[0]) + gravity * (after[1] - before[1])) / tick
			if max(first.length(), last.length()) <= speed_cap * (1.0 + 1e-6):
				allowed.append(found)
			else:
				push_warning("Ballistics: left out a shot over Jolt's cap of %s" % speed_cap)
		return allowed


# Finds the times at which |need| = reach. `need` runs from a shell that was merely let
# go to the target, and `reach` is how far the barrel and the muzzle speed have taken it.
# Both are nearly straight in time, so most stretches of time are ruled out whole.
class _Search:
	var shots = []

	var _world
	var _speed: float
	var _last_tick: float
	var _shooter_velocity
	var _barrel: float
	var _delay: float
	# The target is at _gap, with _velocity, _since seconds from now.
	var _gap
	var _velocity
	var _acceleration
	var _since: float
	# The moment up to which all shots are found: [need x, y, z, reach, ticks].
	var _early = []

	func _init(world, speed: float, max_time: float, shooter_velocity, barrel: float, delay: float):
		_world = world
		_speed = speed
		_last_tick = ceil(min(max_time, LATEST) / world.tick)
		_shooter_velocity = shooter_velocity
		_barrel = barrel
		_delay = delay

	# Adds the shots that meet the target between `since` and `until` seconds from now.
	func follow(gap, velocity, acceleration, since: float, until: float) -> void:
		var first = max((since - _delay) / _world.tick, 0.0)
		var last = min((until - _delay) / _world.tick, _last_tick)
		if first >= last or _world.loss == 1.0:
			return
		_gap = gap
		_velocity = velocity
		_acceleration = acceleration
		_since = since
		if _early.size() == 0:
			_early = _moment(first)
		_advance_to(_moment(last))

	func _moment(ticks: float) -> Array:
		var pq = _world.sums(ticks)
		var time = _delay + ticks * _world.tick - _since
		var moment = [0.0, 0.0, 0.0, _barrel + _speed * pq[0], ticks]
		for i in _world.axes:
			var target = _gap[i] + (_velocity[i] + _acceleration[i] * time / 2.0) * time
			moment[i] = target - (_delay + pq[0]) * _shooter_velocity[i] - pq[1] * _world.gravity[i]
		return moment

	func _advance_to(late: Array) -> void:
		var early = _early
		var tick = _world.tick
		var first = floor(early[4])
		var ticks = ceil(late[4]) - first
		var seconds = (late[4] - early[4]) * tick
		# How far need and reach can stray from straight lines between the two moments.
		var stray = _acceleration.length() * seconds * seconds / 8.0
		if ticks > 1.0:
			var slowing = (_speed + _shooter_velocity.length()) * _world.loss / tick
			var bend = (_world.gravity.length() + slowing) * pow(1.0 - _world.loss, first)
			stray += bend * pow(ticks * tick, 2.0) / 8.0
		# Along those lines, |need|^2 - reach^2 is a weighted mean of these three.
		var start = _product(early, early)
		var mixed = _product(early, late)
		var end = _product(late, late)
		var margin = (stray + 1e-9) * (2.0 * late[3] + stray)
		if min(start, min(mixed, end)) <= margin and max(start, max(mixed, end)) >= -margin:
			if (stray == 0.0 and ticks == 1.0) or seconds < 1e-5:
				_solve(late, start - 2.0 * mixed + end, mixed - start, start)
			else:
				var middle = (early[4] + late[4]) / 2.0
				_advance_to(_moment(first + floor(ticks / 2.0) if ticks > 1.0 else middle))
				_advance_to(late)
		_early = late

	func _product(a: Array, b: Array) -> float:
		return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] - a[3] * b[3]

	# Solves a u^2 + 2 half_b u + c = 0, where u is the share of the way to `late`.
	func _solve(late: Array, a: float, half_b: float, c: float) -> void:
		var discriminant = half_b * half_b - a * c
		if discriminant < 0.0:
			return
		# This form of the quadratic formula stays accurate when a is near 0.
		var k = -half_b + (sqrt(discriminant) if half_b < 0.0 else -sqrt(discriminant))
		if k == 0.0:
			return
		var seconds = (late[4] - _early[4]) * _world.tick
		var roots = [c / k] if a == 0.0 else [min(c / k, k / a), max(c / k, k / a)]
		for u in roots:
			var time = _early[4] * _world.tick + u * seconds
			var previous = shots.back().time if shots.size() > 0 else 0.0
			# Stretches overlap a little, so that a hit just between two is found once.
			if (abs(u - 0.5) - 0.5) * seconds < 2e-9 and time > previous + 2e-8:
				var reach = _early[3] + u * (late[3] - _early[3])
				var velocity = _gap
				for i in _world.axes:
					velocity[i] = (_early[i] + u * (late[i] - _early[i])) * _speed / reach
				shots.append({"velocity": velocity, "time": time})
