@tool
@icon("icons/actor.svg")
class_name TerraceController
extends TerraceActor
## A player that runs, jumps and climbs ladders as soon as it is added. In a world with height it walks.
##
## Tune it in [member TerraceActorProperties.terrace_settings], under Controller. Its speed is
## [member TerraceActor.velocity], so a spring or a dash only has to set that.

## It jumped, from the ground, a wall, a ladder or the air.
signal jumped
## It came down on a floor at this speed, in pixels a second.
signal landed(speed: float)
## It lost its floor, by a jump or over an edge.
signal left_ground
## A ceiling stopped its rise.
signal hit_head

## Whether it drives itself on each physics frame. Turn it off to call [method drive] yourself, as for rollback.
@export var auto_drive := true

@export_group("Input actions", "action_")
## The action that moves it left.
@export var action_left := &"ui_left"
## The action that moves it right.
@export var action_right := &"ui_right"
## The action that climbs a ladder, or walks up the screen.
@export var action_up := &"ui_up"
## The action that crouches, climbs down, or walks down the screen.
@export var action_down := &"ui_down"
## The action that jumps.
@export var action_jump := &"ui_accept"

## What [method TerraceSpace.drive] said of the last tick, such as [code]floor_tag[/code] and [code]wall[/code].
var last_drive := {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PHYSICS_PROCESS and auto_drive and _body_id != 0:
		_drive_itself(get_physics_process_delta_time())
	elif what == NOTIFICATION_ENTER_TREE:
		set_physics_process_internal(not Engine.is_editor_hint())
		if terrace_settings == null:
			terrace_settings = TerraceActorSettings.new()
	elif what == NOTIFICATION_CHILD_ORDER_CHANGED:
		queue_redraw()
	elif what == NOTIFICATION_DRAW and _body_id != 0 and get_child_count() == 0:
		# It can be seen and played before it has a sprite.
		draw_rect(_body_box, Color.CORNFLOWER_BLUE)


## One tick. Each axis of [param stick] is from -1 to 1, with y down the screen.
func drive(stick: Vector2, is_jump_held: bool, seconds: float) -> void:
	if _begin_tick():
		_end_tick(_body_space.drive(_body_id, stick, TerraceSpace.BUTTON_JUMP * int(is_jump_held), seconds))


## Whether the last tick ended on a ladder.
func is_on_ladder() -> bool:
	return _has_drive_flag(TerraceSpace.DRIVE_ON_LADDER)


## Whether the last tick ended in a crouch.
func is_crouching() -> bool:
	return _has_drive_flag(TerraceSpace.DRIVE_CROUCHING)


## Whether the last tick slid down a wall.
func is_wall_sliding() -> bool:
	return _has_drive_flag(TerraceSpace.DRIVE_WALL_SLIDING)


func _has_drive_flag(flag: int) -> bool:
	return last_drive.get("flags", 0) & flag != 0


func _drive_itself(seconds: float) -> void:
	var stick := Vector2(Input.get_axis(action_left, action_right), Input.get_axis(action_up, action_down))
	# A tap may begin and end between two ticks.
	drive(stick, Input.is_action_pressed(action_jump) or Input.is_action_just_pressed(action_jump), seconds)


## Hands the engine the velocity, which a script may have changed. Returns whether there is a body to drive.
func _begin_tick() -> bool:
	if not _is_ready_to_move():
		return false
	_escape_if_buried()
	var wanted := Vector3(velocity.x, velocity.y, velocity_z)
	for axis in 3:
		var key := TerraceSpace.KEY_VELOCITY_X + axis
		if wanted[axis] != _body_space.get_float(_body_id, key):
			_body_space.set_float(_body_id, key, wanted[axis])
	return true


func _end_tick(report: Dictionary) -> void:
	if report.is_empty():
		return
	last_drive = report
	var speed: Vector3 = report["velocity"]
	velocity = Vector2(speed.x, speed.y)
	velocity_z = speed.z
	_slid_upward = _is_rising()
	_follow_crouch()
	_show_body()
	_note_stops(report)
	var flags: int = report["flags"]
	var due := {
		TerraceSpace.DRIVE_LANDED: landed.emit.bind(report["landing_speed"]),
		TerraceSpace.DRIVE_JUMPED: jumped.emit,
		TerraceSpace.DRIVE_LEFT_GROUND: left_ground.emit,
		TerraceSpace.DRIVE_HIT_HEAD: hit_head.emit,
	}
	_body_roster.settle()
	for flag: int in due:
		if flags & flag and is_instance_valid(self) and _body_id != 0:
			due[flag].call()


## A crouch resizes the body and leaves its feet where they were. The node stays too.
func _follow_crouch() -> void:
	var extent: Vector3i = _body_space.bounds(_body_id)["size"]
	var lost := _body_box.size - Vector2i(extent.x, extent.y)
	if lost == Vector2i.ZERO:
		return
	_body_fit.trim(lost if _get_down() in [TerraceSpace.DIR_POS_X, TerraceSpace.DIR_POS_Y] else Vector2i.ZERO, lost)
	queue_redraw()


## For [method TerraceMovable.is_on_wall] and [method TerraceMovable.is_on_ceiling].
func _note_stops(report: Dictionary) -> void:
	var toward := _TerraceRoster.NORMALS[report["wall"]]
	if report["flags"] & TerraceSpace.DRIVE_HIT_HEAD:
		toward -= _TerraceRoster.NORMALS[_get_down()]
	_stopped_toward = toward
	_stopped_at = get_box().position


func _save_node_state() -> Dictionary:
	var state := super()
	state["last_drive"] = last_drive
	return state


func _load_node_state(state: Dictionary) -> void:
	super(state)
	last_drive = state.get("last_drive", {})
	queue_redraw()
