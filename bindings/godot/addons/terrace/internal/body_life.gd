@tool
extends RefCounted
## How a body node joins and leaves a world, and gains and loses its body.

const Box := preload("box.gd")
const Fit := preload("body_fit.gd")
const Roster := preload("roster.gd")


static func join(node: TerraceBody) -> void:
	var roster := TerraceWorld.find(node)._get_roster()
	node._body_roster = roster
	node._body_space = roster.space
	node._roster_key = roster.enrol(node, node._roster_key, node._get_body_kind())
	node._body_fit.is_disabled = Fit.is_process_disabled(node)
	if node._id_to_adopt != 0:
		node._body_fit.read()
		node.adopt(node._id_to_adopt)
		node._id_to_adopt = 0
	node.bind_body()


static func leave(node: TerraceBody) -> void:
	remove(node)
	node._body_space._forget_shapes(node)
	node._body_roster.dismiss(node._roster_key)
	node._body_roster = null


static func create(node: TerraceBody) -> void:
	if not Box.is_in_space(node.global_position):
		Roster.complain(node, "position: %s is outside space" % node.global_position)
		return
	node._body_fit.read()
	var box := node._body_fit.figure.box_at(node.global_position)
	var corner := box.position
	var bottom := node.z if node.z != 0 else node.level * node._body_space.level_height()
	var extent := Vector3i(box.size.x, box.size.y, node.z_size)
	var id := node._new_body({"min": Vector3i(corner.x, corner.y, bottom), "size": extent})
	node._was_refused = id == 0
	if id == 0:
		return
	take(node, id)
	node._placed_at = node.global_position
	node._body_fit.take_box(box, node._placed_at)
	node._on_body_fitted()
	node._show_height()
	# The enters are put by, or the body's first move would deliver them before the scene has connected its handlers.
	node._body_roster.events.gather()
	node._body_roster.settle_later()


static func take(node: TerraceBody, id: int) -> void:
	node._body_id = id
	node._body_roster.bind(id, node)
	node._on_body_taken()


static func remove(node: TerraceBody) -> void:
	var id := node._body_id
	if id == 0:
		return
	node._on_body_removed()
	if node._body_space.contains(id):
		_keep_state(node)
		node._body_space.remove(id)
	node._body_roster.release(id)
	node._lose_body()


## Copies out what the engine knows, so that the next body starts as this one ends.
static func _keep_state(node: TerraceBody) -> void:
	node._body_settings.take_from_body()
	var level := node.level
	var z := node.z
	# With no body, setting these teleports nothing.
	node._body_id = 0
	var is_top_down := node._body_space.view() == TerraceSpace.VIEW_TOP_DOWN
	node.level = 0 if is_top_down else level
	node.z = z if is_top_down else 0
