extends RefCounted
## What a world does for its nodes once a frame: it looks for the changes of which Godot gives no notice, gives its
## warnings, and gets boxes out of walls.

const Advice := preload("advice.gd")
const TerraceRoster := preload("roster.gd")

## By instance id: nodes whose shapes have been read, and bodies that may be inside a wall.
var _nodes_to_advise := {}
var _stuck_bodies := {}
var _boxes_to_free := {}
var _must_free_all_boxes := false


func advise_later(node: TerraceBody) -> void:
	_nodes_to_advise[node.get_instance_id()] = true
	node._body_roster.settle_later()


## A game may have its own way to free the body, so this waits for the end of the frame.
func warn_if_still_buried(node: TerraceMovable) -> void:
	_stuck_bodies[node.get_instance_id()] = true
	node._body_roster.settle_later()


## Has one new pushable get out of any wall, or with none, all of them, as a wall has appeared.
func free_boxes_later(box: TerracePushable = null) -> void:
	if box != null:
		_boxes_to_free[box.get_instance_id()] = true
	else:
		_must_free_all_boxes = true


func leave_boxes() -> void:
	_must_free_all_boxes = false
	_boxes_to_free.clear()


## Between frames, a shape that is shown has told of any change but a move by being drawn again.
func heed_changes(roster: TerraceRoster, is_between_frames := false) -> void:
	for instance in roster.space._list_reshaped(is_between_frames):
		(instance_from_id(instance) as TerraceBody).fit_to_shape()
	_free_boxes(roster)


func begin_frame(roster: TerraceRoster) -> void:
	heed_changes(roster, true)
	for instance in roster.space._serve_sensors():
		roster.solid_contacts.update(instance_from_id(instance))
	roster.smoothing.show_later()


func end_frame(roster: TerraceRoster) -> void:
	for instance: int in _nodes_to_advise.keys():
		var node := instance_from_id(instance) as TerraceBody
		if node != null and node._body_roster == roster:
			node._body_fit.heed_shapes()
			for message in Advice.list_unhonoured(node, node._body_fit.figure):
				TerraceRoster.warn(node, message)
	_nodes_to_advise.clear()
	_free_boxes(roster)
	for instance: int in _stuck_bodies:
		var node := instance_from_id(instance) as TerraceBody
		var has_body := node != null and node._body_roster == roster and roster.space.contains(node._body_id)
		if has_body and roster.space._is_buried(node._body_id):
			TerraceRoster.warn(node, "It is inside a wall, and cannot move. Place it clear of that, or call unstick().")
	_stuck_bodies.clear()


func _free_boxes(roster: TerraceRoster) -> void:
	var nodes := roster.list_members() if _must_free_all_boxes else _boxes_to_free.keys().map(instance_from_id)
	leave_boxes()
	for node: Object in nodes:
		var box := node as TerracePushable
		if box != null and box._body_roster == roster and roster.space.contains(box._body_id):
			box._escape_if_buried()
