extends SceneTree
## Plays every station through the menu with mouse events, and prints each tally.
## After `--`, name a folder to get screenshots, which needs a window.

const Stations = preload("res://game/stations.gd")

var game = load("res://game/game.tscn").instantiate()


func _initialize():
	root.size = Vector2i(1152, 648)
	root.add_child(game)
	await screenshot("menu")
	for name in Stations.NAMES:
		await press_button(name)
		await play_round(name)
		await press_button("Menu")
	await press_button("turret")
	await press_button("Your code")
	await play_round("turret")
	await press_button("Menu")
	await screenshot("scores")
	quit()


func play_round(name):
	var station = game.get_child(0).get_child(1)
	var seen = {"verdicts": 0, "finished": false}
	station.judged.connect(func(_verdict): seen.verdicts += 1)
	station.finished.connect(func(): seen.finished = true)
	while not seen.finished:
		await wait(40)
		var from = Vector2(600, 300)
		var to = from + Vector2(-70, 95) if name in ["slingshot", "grenade"] else from
		if name == "jump":
			var speed = sqrt(2 * 980 * (station.get("_height") + 6))
			from.y = remap(speed, 300, 900, 560, 80)
			to = from
		await drag(from, to)
		if seen.verdicts == 1:
			await screenshot(name)
	await screenshot(name + " finished")
	for label in game.find_children("", "Label", true, false):
		if label.text.begins_with("By hand:"):
			print(name, ": ", label.text)


func press_button(called):
	await wait(3)
	for button in game.find_children("", "Button", true, false):
		if called in [button.text, str(button.name)]:
			var middle = button.get_global_rect().get_center()
			await drag(middle, middle)
			return
	push_error("There is no button called " + called)
	quit(1)


func drag(from, to):
	for pressed in [true, false]:
		var motion = InputEventMouseMotion.new()
		motion.position = from if pressed else to
		root.push_input(motion, true)
		await wait(2)
		var click = InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.position = motion.position
		click.pressed = pressed
		root.push_input(click, true)
		await wait(2)


func wait(ticks):
	RenderingServer.render_loop_enabled = false
	for _tick in ticks:
		await process_frame


func screenshot(called):
	for folder in OS.get_cmdline_user_args():
		RenderingServer.render_loop_enabled = true
		await RenderingServer.frame_post_draw
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(folder.path_join(called + ".png"))
