@tool
@icon("icons/actor.svg")
class_name TerraceChaser
extends TerraceController
## An enemy for side worlds that runs, jumps and climbs its way to a target.
##
## It plans by dry runs of the same controller that moves it, so it can go wherever a player with its tuning can.
## Where there is no way, it comes as near as it can. It reads no input actions.

## It reached the end of a plan that led to the target.
signal arrived

## A body, whose box it goes to, or any other node, whose position it goes to.
@export var target: Node2D:
	set(value):
		target = value
		_until_next_plan = 0.0
## The time between plans. It also plans at once when it is knocked off its plan.
@export_range(0.0, 5.0, 0.01, "or_greater", "suffix:s") var interval := 0.5
## The most ticks of dry runs in one frame, or 0 for any number. A longer search goes on in the next frames.
@export_range(0, 100000, 1, "or_greater") var budget: int = 5000
## The tags of sensors and tiles that it keeps away from, up to eight.
@export var avoid_tags := PackedInt64Array()
## The colour in which the rest of its plan is drawn. It is clear at first.
@export var plan_color := Color.TRANSPARENT

## As [method TerraceSpace.plan_steps] gives it.
var _plan := {"arrives": false, "inputs": PackedVector3Array(), "positions": PackedVector3Array()}
var _next_step: int = 0
var _until_next_plan := 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_DRAW and plan_color.a > 0.0:
		var points := global_transform.affine_inverse() * get_plan_points()
		if points.size() > 1:
			draw_polyline(points, plan_color)


func _validate_property(property: Dictionary) -> void:
	if property["name"].begins_with("action_"):
		property["usage"] = PROPERTY_USAGE_NO_EDITOR


## One tick of the chase, for when [member TerraceController.auto_drive] is off. Every tick must be as long.
func chase(seconds: float) -> void:
	if not _begin_tick():
		return
	_until_next_plan -= seconds
	if not is_instance_valid(target) or not target.is_inside_tree():
		_next_step = _plan["inputs"].size()
	elif _until_next_plan <= 0.0:
		_make_plan(seconds)
	if plan_color.a > 0.0:
		queue_redraw()
	if _next_step < _plan["inputs"].size():
		_follow_plan(seconds)
	else:
		drive(Vector2.ZERO, false, seconds)


## Where the middle of its box will be after each tick that is left of its plan, in global coordinates.
func get_plan_points() -> PackedVector2Array:
	var points := PackedVector2Array()
	for corner: Vector3 in _plan["positions"].slice(_next_step):
		points.append(Vector2(corner.x, corner.y) + _body_box.size / 2.0)
	return points


func _drive_itself(seconds: float) -> void:
	chase(seconds)


func _make_plan(seconds: float) -> void:
	var goal := Rect2i(_TerraceBox.pixel(target.global_position), Vector2i.ONE)
	if target is TerraceBody:
		goal = (target as TerraceBody).get_box()
	var corner := Vector3i(goal.position.x, goal.position.y, 0)
	var options := {"flags": TerraceSpace.PLAN_NEAREST, "budget": budget, "avoid": avoid_tags}
	var found := _body_space.plan_steps(_body_id, corner, Vector3i(goal.size.x, goal.size.y, 1), seconds, options)
	if not found.is_empty():
		_plan = found
		_next_step = 0
	if not found.is_empty() or TerraceSpace.last_status() != TerraceSpace.OVER_BUDGET:
		_until_next_plan = interval


func _follow_plan(seconds: float) -> void:
	var result := _body_space.plan_follow(_body_id, _plan["inputs"], _plan["positions"], _next_step, seconds)
	if result.is_empty():
		return
	_next_step = result["next"]
	if result["progress"] == TerraceSpace.PROGRESS_BLOCKED:
		_next_step = _plan["inputs"].size()
		_until_next_plan = 0.0
	var has_arrived: bool = result["progress"] == TerraceSpace.PROGRESS_ARRIVED and _plan["arrives"]
	_end_tick(result["drive"])
	if has_arrived and is_instance_valid(self):
		arrived.emit()


func _save_node_state() -> Dictionary:
	var state := super()
	state["chase"] = [_plan, _next_step, _until_next_plan]
	return state


func _load_node_state(state: Dictionary) -> void:
	super(state)
	var saved: Array = state.get("chase", [_plan, _plan["inputs"].size(), 0.0])
	_plan = saved[0]
	_next_step = saved[1]
	_until_next_plan = saved[2]
