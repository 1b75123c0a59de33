extends Node2D
## A preview. Each dot turns green or orange once the real body has tested it.

const Colours = preload("colours.gd")

var points := PackedVector2Array()
var proved: Array[bool] = []
var every := 1


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	for index in range(every - 1, mini(points.size(), 600), every):
		var colour := Color.WHITE
		if index < proved.size():
			colour = Colours.GREEN if proved[index] else Colours.ORANGE
		draw_circle(points[index], 5.5, Colours.INK, true, -1, true)
		draw_circle(points[index], 4, colour, true, -1, true)
