extends RefCounted
## The lettering, panels and buttons of the menu and the scoreboard.

const Colours = preload("colours.gd")

const PLAYERS := {"hand": "By hand", "yours": "Your code", "solutions": "The solution"}


static func label(parent: Node, text: String, size: int, colour := Colours.INK) -> Label:
	var words := Label.new()
	words.text = text
	words.add_theme_font_size_override("font_size", size)
	words.add_theme_color_override("font_color", colour)
	parent.add_child(words)
	return words


static func panel(colour: Color, radius := 8) -> StyleBoxFlat:
	var style := StyleBoxFlat.new()
	style.bg_color = colour
	style.set_corner_radius_all(radius)
	style.set_content_margin_all(6)
	style.content_margin_left = 14
	style.content_margin_right = 14
	return style


static func button(parent: Node, text: String, colour: Color) -> Button:
	var control := Button.new()
	control.text = text
	control.add_theme_stylebox_override("normal", panel(colour))
	control.add_theme_stylebox_override("hover", panel(colour.lightened(0.15)))
	control.add_theme_stylebox_override("pressed", panel(colour.darkened(0.15)))
	control.add_theme_color_override("font_color", Color.WHITE)
	parent.add_child(control)
	return control


## Such as "By hand: 2 of 10. Your code: 10 of 10."
static func tally(scores: Dictionary, scenes: int) -> String:
	var parts := PackedStringArray()
	for player: String in ["hand", "yours"]:
		if player in scores:
			parts.append("%s: %d of %d." % [PLAYERS[player], scores[player], scenes])
	return " ".join(parts) if parts else "Not played yet."
