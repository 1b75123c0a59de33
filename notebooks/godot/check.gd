extends SceneTree
## Scores your functions without opening a window. From this folder:
##
##     godot --headless --fixed-fps 60 -s check.gd
##
## After a lone `--` you may name stations, ask for other scenes with `--seed=7`, or play
## the solutions with `--solutions`. The exit code is 0 only if every station passes.

const Stations = preload("game/stations.gd")


func _initialize() -> void:
	var names: Array[String] = []
	var folder := "yours"
	var round_seed := 1
	for word in OS.get_cmdline_user_args():
		if word == "--solutions":
			folder = "solutions"
		elif word.begins_with("--seed=") and word.trim_prefix("--seed=").is_valid_int():
			round_seed = word.trim_prefix("--seed=").to_int()
		elif word in Stations.NAMES:
			names.append(word)
		else:
			var known := ", ".join(Stations.NAMES)
			printerr('"%s" is not --solutions, --seed=NUMBER or one of: %s.' % [word, known])
			quit(2)
			return
	var all_pass := true
	for name in names if names else Stations.NAMES:
		if not await _check(name, folder, round_seed):
			all_pass = false
	quit(0 if all_pass else 1)


func _check(name: String, folder: String, round_seed: int) -> bool:
	var station := Stations.make(name)
	await physics_frame
	root.add_child(station)
	var verdicts := await station.play_round(round_seed, station.code_in(folder))
	var misses: Array[String] = []
	for verdict in verdicts:
		if not verdict.good and verdict.words not in misses:
			misses.append(verdict.words)
	var passed := station.score >= station.needed
	print("%s: %d of %d" % [name, station.score, station.scenes])
	for words in misses:
		print("    ", words)
	if not passed:
		print("    It takes %d to pass." % station.needed)
	station.queue_free()
	return passed
