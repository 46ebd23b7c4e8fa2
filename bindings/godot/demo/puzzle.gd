extends TerraceWorld
## Fill the groove, leave a box on the plate, ride the lift and get past the crusher. Time can be wound back.
## A harmless hunter follows the player, and draws its plan.

const DOOR_OPEN_Y := 96.0
const DOOR_SHUT_Y := 128.0
const TICKS_KEPT := 3600
const TICKS_LOST_TO_CRUSHER := 90

var is_solved := false
var times_crushed := 0

var _tick := 0
var _past: Array[TerraceState] = []
var _is_crushed := false

@onready var _player: TerraceController = $Player
@onready var _hunter: TerraceChaser = $Hunter
@onready var _door: TerraceSolid = $Door
@onready var _plate: TerraceSensor = $Plate
@onready var _flag: TerraceSensor = $Flag
@onready var _machines: AnimationPlayer = $Machines
@onready var _hint: Label = $Hint


func _ready() -> void:
	_machines.play("cycle")
	_player.squished.connect(_on_player_squished)
	_flag.body_entered.connect(_on_flag_reached)


func _physics_process(delta: float) -> void:
	var is_rewinding := Input.is_action_pressed("ui_text_backspace")
	auto_step = not is_rewinding
	_player.auto_drive = not is_rewinding
	_hunter.auto_drive = not is_rewinding
	if _is_crushed:
		_is_crushed = false
		times_crushed += 1
		_rewind(TICKS_LOST_TO_CRUSHER)
	elif is_rewinding:
		_rewind(2)
	else:
		_past.append(save_state(_past.pop_front() if _past.size() == TICKS_KEPT else null))
		_tick += 1
		_machines.seek(fmod(_tick * delta, _machines.current_animation_length), true)
		var door_y := DOOR_OPEN_Y if _plate.has_overlapping_bodies() else DOOR_SHUT_Y
		_door.position.y = move_toward(_door.position.y, door_y, 2.0)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_focus_next"):
		get_tree().change_scene_to_file("res://demo/castle.tscn")


func _rewind(ticks: int) -> void:
	var kept := maxi(_past.size() - ticks, 0)
	if kept < _past.size():
		restore_state(_past[kept])
		_tick -= _past.size() - kept
		_past.resize(kept)


func _on_player_squished(_pusher: Node2D, _blocker: Node2D, _direction: Vector3i) -> void:
	_is_crushed = true


func _on_flag_reached(body: Node2D) -> void:
	if body == _player:
		is_solved = true
		_hint.text = "Solved!    Tab: castle"
