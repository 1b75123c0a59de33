extends SceneTree
## Plays the solutions, and writes every verdict and call to rounds.json.
## After `--`: the number of seeds, then the stations.

const Code = preload("res://game/code.gd")
const Stations = preload("res://game/stations.gd")


func _initialize():
	var words = OS.get_cmdline_user_args()
	var record = {}
	for name in words.slice(1):
		record[name] = {"misses": [], "scenes": 0, "calls": []}
		for round_seed in int(words[0]):
			await physics_frame
			var station = Stations.make(name)
			root.add_child(station)
			var code = Recorder.new("solutions/%s.gd" % name, station.function)
			code.station = station
			code.calls = record[name].calls
			for verdict in await station.play_round(round_seed + 1, code):
				record[name].scenes += 1
				if not verdict.good:
					record[name].misses.append(verdict.words)
			station.queue_free()
	var file = FileAccess.open("res://rounds.json", FileAccess.WRITE)
	file.store_string(JSON.stringify(record, "", true, true))
	quit()


class Recorder:
	extends Code

	var station
	var calls

	func ask(arguments: Array, type: Variant.Type) -> Variant:
		var asked = {"arguments": plain(arguments), "walls": plain(station.get("walls"))}
		var answer = super(arguments, type)
		asked.answer = plain(answer)
		calls.append(asked)
		return answer

	func plain(value):
		if value is Array or value is PackedVector2Array:
			return Array(value).map(plain)
		if value is Curve3D:
			return plain(range(value.point_count).map(value.get_point_position))
		if value is Node2D:
			return plain(value.position)
		if value is Vector2:
			return [value.x, value.y]
		return [value.x, value.y, value.z] if value is Vector3 else value
