@abstract
extends Node
## What the stations share: a round of seeded scenes, played by hand or by a function.

signal dealt
signal judged(verdict: Verdict)
signal finished
signal prompted(words: String)

const Code = preload("code.gd")
const Colours = preload("colours.gd")
const Flight = preload("flight.gd")
const Verdict = preload("verdict.gd")

var id: String
var lesson: String
var task: String
var how_to_play: String
var function: String
var scenes := 10
var needed := 10

var score := 0
var playing_by_hand := false
## Whether someone is watching, and needs time to read each verdict.
var watched := false
var tick := 1.0 / Engine.physics_ticks_per_second
## Holds whatever belongs to one scene.
var stage: Node

var pointer := Vector2(576, 324)
var button_held := false
var clicked := false

## Put scene number `index` of a round on the stage.
@abstract func deal(dice: RandomNumberGenerator, index: int) -> void

@abstract func by_hand() -> Verdict

@abstract func by_code(code: Code) -> Verdict


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		pointer = event.position
	if event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT:
		button_held = button_held and event.pressed


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT and event.pressed:
		button_held = true
		clicked = true


func code_in(folder: String) -> Code:
	return Code.new("%s/%s.gd" % [folder, id], function)


func set_scene(round_seed: int, index: int) -> void:
	if stage:
		stage.free()
	stage = Node.new()
	add_child(stage)
	var dice := RandomNumberGenerator.new()
	dice.seed = hash([id, round_seed, index])
	deal(dice, index)


## With no `code`, the round is played by hand.
func play_round(round_seed: int, code: Code) -> Array[Verdict]:
	playing_by_hand = code == null
	var verdicts: Array[Verdict] = []
	for index in scenes:
		set_scene(round_seed, index)
		dealt.emit()
		await wait(0.4 if watched else 2 * tick)
		@warning_ignore("redundant_await")
		var verdict: Verdict = await by_code(code) if code else await by_hand()
		verdicts.append(verdict)
		score += int(verdict.good)
		judged.emit(verdict)
		if code and code.broken:
			break
		if watched:
			await _time_to_read(1.0 if verdict.good else 3.0)
	finished.emit()
	return verdicts


## Resumes at the start of a physics tick, before anything has moved in it.
func next_tick() -> Signal:
	return get_tree().physics_frame


func wait(seconds: float) -> void:
	for _tick in roundi(seconds / tick):
		await next_tick()


func until_click(each_tick: Callable) -> void:
	clicked = false
	while not clicked:
		await next_tick()
		each_tick.call()


## How far up the picture the pointer is, from 0 to 1.
func pointer_height() -> float:
	return clampf(inverse_lerp(560, 80, pointer.y), 0, 1)


func hit(words: String) -> Verdict:
	return Verdict.new(true, words)


func miss(words: String, cause := "") -> Verdict:
	return Verdict.new(false, words + " " + cause)


func _time_to_read(seconds: float) -> void:
	clicked = false
	for _tick in roundi(seconds / tick):
		await next_tick()
		if clicked:
			return
