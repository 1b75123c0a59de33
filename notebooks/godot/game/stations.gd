extends RefCounted
## The stations, in the order of their lessons.

const Station = preload("station.gd")

const NAMES: Array[String] = [
	"slingshot", "catapult", "turret", "jump", "mortar", "grenade", "gunner", "fireball"
]


static func make(name: String) -> Station:
	var station: Station = load("res://game/stations/%s.gd" % name).new()
	station.id = name
	return station
