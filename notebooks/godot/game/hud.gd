extends Control
## The bars above and below a station: who is playing, the score, and the last verdict.

signal left
signal redealt
signal player_chosen(player: String)

const Colours = preload("colours.gd")
const Look = preload("look.gd")
const Station = preload("station.gd")

var _station: Station
var _player: String
var _scores: Dictionary
var _lamps: Array[Panel] = []
var _played := 0
var _last_miss := ""
var _sentence: Label
var _footnote: Label
var _prompt: Label


func _init(station: Station, player: String, scores: Dictionary) -> void:
	_station = station
	_player = player
	_scores = scores
	set_anchors_preset(PRESET_FULL_RECT)
	mouse_filter = MOUSE_FILTER_IGNORE
	_build_top_bar()
	_build_bottom_bar()
	station.dealt.connect(_fade_verdict)
	station.prompted.connect(_show_prompt)
	station.judged.connect(_show_verdict)
	station.finished.connect(_show_result)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		left.emit()


func _bar(preset: LayoutPreset, contents: Container) -> PanelContainer:
	var bar := PanelContainer.new()
	bar.add_theme_stylebox_override("panel", Look.panel(Color(Colours.PAPER, 0.94), 0))
	bar.add_child(contents)
	add_child(bar)
	bar.set_anchors_preset(preset)
	return bar


func _build_top_bar() -> void:
	var row := HBoxContainer.new()
	row.add_theme_constant_override("separation", 8)
	_bar(PRESET_TOP_WIDE, row)
	Look.button(row, "Menu", Colours.GREY).pressed.connect(left.emit)
	Look.label(row, " %s " % _station.id.capitalize(), 24)
	for _scene in _station.scenes:
		var lamp := Panel.new()
		lamp.custom_minimum_size = Vector2(22, 22)
		lamp.size_flags_vertical = SIZE_SHRINK_CENTER
		lamp.add_theme_stylebox_override("panel", Look.panel(Color("d9d7d0"), 11))
		row.add_child(lamp)
		_lamps.append(lamp)
	row.add_spacer(false)
	for player: String in Look.PLAYERS:
		if player == "solutions" and not DirAccess.dir_exists_absolute("res://solutions"):
			continue
		var colour := Colours.BLUE if player == _player else Colours.GREY
		Look.button(row, Look.PLAYERS[player], colour).pressed.connect(
			player_chosen.emit.bind(player)
		)
	Look.button(row, "New scenes", Colours.GREY).pressed.connect(redealt.emit)
	_prompt = Look.label(self, "", 19)
	_prompt.add_theme_stylebox_override("normal", Look.panel(Color(Colours.PAPER, 0.85)))
	_prompt.position = Vector2(14, 58)
	_prompt.hide()


func _build_bottom_bar() -> void:
	var column := VBoxContainer.new()
	column.add_theme_constant_override("separation", 0)
	_bar(PRESET_BOTTOM_WIDE, column).grow_vertical = GROW_DIRECTION_BEGIN
	_sentence = Look.label(column, _station.task, 18)
	_sentence.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	var footnote := _station.how_to_play
	if _player != "hand":
		var facts := [_station.function, _player, _station.id, _station.needed]
		footnote = "Playing %s() from %s/%s.gd. It takes %d to pass." % facts
	_footnote = Look.label(column, footnote, 15, Colours.GREY.darkened(0.2))


func _show_prompt(words: String) -> void:
	_prompt.text = words
	_prompt.reset_size()
	_prompt.show()


func _show_verdict(verdict: Station.Verdict) -> void:
	var colour := Colours.GREEN if verdict.good else Colours.ORANGE
	var lamp := _lamps[_played]
	lamp.add_theme_stylebox_override("panel", Look.panel(colour, 11))
	lamp.tooltip_text = verdict.words
	var mark := Look.label(lamp, "+" if verdict.good else "×", 16, Color.WHITE)
	mark.set_anchors_and_offsets_preset(PRESET_CENTER)
	_played += 1
	if not verdict.good:
		_last_miss = verdict.words
	_say(verdict.words, colour)


func _fade_verdict() -> void:
	if _played > 0:
		_say("Last time: " + _sentence.text, Colours.GREY)


func _show_result() -> void:
	_scores[_player] = _station.score
	var tally := Look.tally(_scores, _station.scenes)
	if _player == "solutions":
		_show_prompt("The solution: %d of %d." % [_station.score, _station.scenes])
	elif _player == "hand":
		_show_prompt(tally)
		var facts := [_station.function, _station.id]
		_footnote.text = 'Now write %s() in yours/%s.gd, save it, and press "Your code".' % facts
	elif _station.score >= _station.needed:
		_show_prompt(tally)
		_say("Passed! That function is ready for your own game.", Colours.GREEN)
	else:
		_show_prompt(tally)
		_say(_last_miss, Colours.ORANGE)
		var advice := 'Change yours/%s.gd and press "Your code". Point at a lamp for its verdict.'
		_footnote.text = advice % _station.id


func _say(words: String, colour: Color) -> void:
	_sentence.text = words
	_sentence.add_theme_color_override("font_color", colour.darkened(0.2))
