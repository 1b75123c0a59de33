extends ColorRect
## A card for each station, with a view of the station itself.

signal chosen(id: String)

const Colours = preload("colours.gd")
const Look = preload("look.gd")
const Stations = preload("stations.gd")

const CARD := Vector2(264, 250)
const VIEW := Vector2i(264, 149)


func _init(scores: Dictionary[String, Dictionary]) -> void:
	color = Colours.HAZE
	set_anchors_preset(PRESET_FULL_RECT)
	Look.label(self, "Projectile Range", 34).position = Vector2(24, 14)
	var invitation := "Play a station by hand. Then write its function in yours/, and let it play."
	Look.label(self, invitation, 17, Colours.GREY.darkened(0.2)).position = Vector2(24, 62)
	var grid := GridContainer.new()
	grid.columns = 4
	grid.position = Vector2(24, 106)
	grid.add_theme_constant_override("h_separation", 16)
	grid.add_theme_constant_override("v_separation", 16)
	add_child(grid)
	for id in Stations.NAMES:
		_add_card(grid, Stations.make(id), scores.get(id, {}))


func _add_card(grid: GridContainer, station: Stations.Station, scores: Dictionary) -> void:
	var card := Look.button(grid, "", Colours.PAPER)
	card.name = station.id
	card.custom_minimum_size = CARD
	card.add_theme_stylebox_override("hover", Look.panel(Colours.GOLD.lightened(0.7)))
	card.pressed.connect(chosen.emit.bind(station.id))
	var view := SubViewport.new()
	view.size = VIEW * 2
	view.size_2d_override = Vector2i(1152, 648)
	view.size_2d_override_stretch = true
	view.own_world_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ONCE
	station.ready.connect(station.set_scene.bind(1, 0))
	view.add_child(station)
	card.add_child(view)
	var picture := TextureRect.new()
	picture.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	picture.texture = view.get_texture()
	picture.size = VIEW
	card.add_child(picture)
	Look.label(card, station.id.capitalize(), 21).position = Vector2(10, 154)
	Look.label(card, "Lesson " + station.lesson, 14, Colours.GREY).position = Vector2(186, 160)
	Look.label(card, station.task, 13).position = Vector2(10, 188)
	var colour := Colours.GREEN if scores.get("yours", 0) >= station.needed else Colours.GREY
	Look.label(card, Look.tally(scores, station.scenes), 13, colour).position = Vector2(10, 218)
