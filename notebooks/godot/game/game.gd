extends Node
## Shows the menu or one station, and remembers the scores while the game is open.

const Hud = preload("hud.gd")
const Menu = preload("menu.gd")
const Stations = preload("stations.gd")

var _round_seed := 1
## For each station's name, the last score of each player: "hand", "yours" or "solutions".
var _scores: Dictionary[String, Dictionary] = {}
var _screen: Node


func _ready() -> void:
	_show_menu()


func _clear() -> CanvasLayer:
	if _screen:
		_screen.free()
	_screen = Node.new()
	add_child(_screen)
	var layer := CanvasLayer.new()
	_screen.add_child(layer)
	return layer


func _show_menu() -> void:
	var menu := Menu.new(_scores)
	menu.chosen.connect(_play.bind("hand"), CONNECT_DEFERRED)
	_clear().add_child(menu)


func _play(id: String, player: String) -> void:
	var layer := _clear()
	var station := Stations.make(id)
	station.watched = true
	_screen.add_child(station)
	var hud := Hud.new(station, player, _scores.get_or_add(id, {}))
	hud.left.connect(_show_menu, CONNECT_DEFERRED)
	hud.player_chosen.connect(func(chosen: String) -> void: _play(id, chosen), CONNECT_DEFERRED)
	hud.redealt.connect(_redeal.bind(id, player), CONNECT_DEFERRED)
	layer.add_child(hud)
	station.play_round(_round_seed, null if player == "hand" else station.code_in(player))


func _redeal(id: String, player: String) -> void:
	_round_seed += 1
	_scores.erase(id)
	_play(id, player)
