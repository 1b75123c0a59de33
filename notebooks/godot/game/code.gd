extends RefCounted
## One function in yours/ or solutions/, called so that no mistake in it stops the game.

const PATIENCE_MSEC := 2000
# GDScript cannot be interrupted, so each `while` is made to look at the clock as well.
const WATCHED_WHILE := '$1 false if Time.get_ticks_msec() > Engine.get_meta("deadline") else '

## Why the last call gave no answer.
var problem := ""
## Whether it is no use calling again.
var broken := false

var _file: String
var _function: String
var _script := GDScript.new()


func _init(file: String, function: String) -> void:
	_file = file
	_function = function
	problem = _compile()
	broken = problem != ""


## The function's answer, or null when there is a `problem`.
func ask(arguments: Array, type: Variant.Type) -> Variant:
	if broken:
		return null
	var errors := Errors.new()
	var answer: Variant = _watch(_script.callv.bind(_function, arguments), errors)
	if Time.get_ticks_msec() > Engine.get_meta("deadline") and not EngineDebugger.is_active():
		broken = true
		problem = "%s() was stopped after 2 seconds. Does its loop ever end?" % _function
	elif errors.in_script:
		problem = "%s stopped at line %d: %s" % [_file, errors.line, errors.in_script]
	elif answer == null and errors.in_engine:
		var questions := "Has it the arguments that it came with? Does it call itself for ever?"
		problem = "%s() could not be run. %s" % [_function, questions]
	else:
		answer = _converted(answer, type)
		problem = _fault_in(answer, type)
	return null if problem else answer


func _compile() -> String:
	var path := "res://" + _file
	if not FileAccess.file_exists(path):
		return "There is no %s." % _file
	var source := FileAccess.get_file_as_string(path)
	# Under the editor's debugger, a long wait is a breakpoint, and there is a Stop button.
	if not EngineDebugger.is_active():
		source = RegEx.create_from_string(r"(?m)^([\t ]*while)\b").sub(source, WATCHED_WHILE, true)
	_script.source_code = source
	_script.take_over_path(path)
	var errors := Errors.new()
	if _watch(_script.reload, errors) != OK:
		return "Godot cannot read line %d of %s: %s" % [errors.line, _file, errors.in_script]
	for method in _script.get_script_method_list():
		if method.name == _function and method.flags & METHOD_FLAG_STATIC:
			return ""
	return "%s has no `static func %s`." % [_file, _function]


func _watch(action: Callable, errors: Errors) -> Variant:
	Engine.set_meta("deadline", Time.get_ticks_msec() + PATIENCE_MSEC)
	OS.add_logger(errors)
	var answer: Variant = action.call()
	OS.remove_logger(errors)
	return answer


func _converted(answer: Variant, type: Variant.Type) -> Variant:
	if type == TYPE_FLOAT and answer is int:
		return float(answer)
	if type == TYPE_PACKED_VECTOR2_ARRAY and answer is Array:
		if answer.all(func(item: Variant) -> bool: return item is Vector2):
			return PackedVector2Array(answer)
	return answer


func _fault_in(answer: Variant, type: Variant.Type) -> String:
	if typeof(answer) != type:
		var given := "nothing" if answer == null else type_string(typeof(answer))
		return "%s() must return a %s, but it returned %s." % [_function, type_string(type), given]
	for part: Variant in answer if answer is PackedVector2Array else [answer]:
		if not (is_finite(part) if part is float else part.is_finite()):
			var advice := "Look for the square root of a negative number, or a division by zero."
			return "%s() returned %s. %s" % [_function, part, advice]
	return ""


## A function that fails still returns a value, so only Godot's log tells that it failed.
class Errors:
	extends Logger

	var in_script := ""
	var in_engine := false
	var line := 0

	func _log_error(
		_where: String,
		_source_file: String,
		at_line: int,
		message: String,
		_rationale: String,
		_editor_notify: bool,
		error_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		if error_type == ERROR_TYPE_SCRIPT and not in_script:
			in_script = message.trim_prefix("Parse Error: ")
			line = at_line
		elif error_type == ERROR_TYPE_ERROR:
			in_engine = true
