extends SceneTree
# Answers each line in calls.gd, in Godot 3 or 4. running.py describes the lines.

const Port = preload("res://ballistics.gd")
const Calls = preload("res://calls.gd")
const SPECIAL = {"nan": NAN, "inf": INF, "-inf": -INF, "null": null}


func parse(word):
	if word.begins_with("["):
		var route = []
		for point in word.substr(1).split(";", false):
			route.append(parse(point))
		return route
	if word in SPECIAL:
		return SPECIAL[word]
	if not "," in word:
		var number = Expression.new()  # Godot 3's float() has single precision.
		number.parse(word)
		return number.execute()
	var v = []
	for part in word.split(","):
		v.append(parse(part))
	return Vector2(v[0], v[1]) if v.size() == 2 else Vector3(v[0], v[1], v[2])


func flatten(value):
	if value is Dictionary:
		return flatten(value.values())
	if value is Vector2:
		return flatten([value.x, value.y])
	if value is Vector3:
		return flatten([value.x, value.y, value.z])
	if not value is Array:
		return "nan " if is_nan(value) else "inf " if is_inf(value) else "%.12f " % value
	var line = ""
	for item in value:
		line += flatten(item)
	return line


func _initialize():
	var clock = Engine.get_singleton("Time") if Engine.has_singleton("Time") else OS
	var port = Port.new()
	for line in Calls.TEXT.split("\n", false):
		var words = Array(line.split(" "))
		var function = words.pop_front()
		var rounds = int(words.pop_front())
		var arguments = []
		for word in words:
			arguments.append(parse(word))
		if arguments[0] is Vector2 and port.has_method(function + "_2d"):
			function += "_2d"
		printerr("CALL")
		var result
		var began = clock.call("get_ticks_usec")
		for _round in rounds:
			result = port.callv(function, arguments)
		var seconds = (clock.call("get_ticks_usec") - began) / 1e6 / rounds
		printerr("ANSWER ", flatten([seconds, result]))
	quit()
