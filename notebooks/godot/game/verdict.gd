extends RefCounted
## How one scene ended.

var good: bool
var words: String


func _init(is_good: bool, sentences: String) -> void:
	good = is_good
	words = sentences.strip_edges()
