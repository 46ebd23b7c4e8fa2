@tool
@icon("icons/actor.svg")
class_name TerraceHorde
extends Node2D
## Steers all its [TerraceActor] children to a target by one search, and keeps them apart.
##
## It is for games that are seen from above. The actors should be alike in size and settings, as the first stands for
## all. They use stairs, ledges and links. One whose process mode is Disabled is left out.

const _TerraceAim := preload("internal/aim.gd")
const _TerraceRoster := preload("internal/roster.gd")

## A body, which they go up to, or any other node, whose position they go to. With none they stand still.
@export var target: Node2D:
	set(value):
		if value != target:
			target = value
			_until_next_search = 0.0
## In pixels a second.
@export_range(0.0, 1000.0, 0.1, "or_greater", "suffix:px/s") var speed := 40.0
## How far from the target they notice it, or 0 for everywhere.
@export_range(0, 4096, 1, "or_greater", "suffix:px") var notice_range: int = 0
## The time between searches.
@export_range(0.0, 5.0, 0.01, "or_greater", "suffix:s") var interval := 0.5
## Which table of [method TerraceSpace.path_cost_set] they heed.
@export_range(0, 255, 1, "or_greater") var cost_table: int = 0
## The tile map whose cells they keep to. With none, they keep to all the tile maps and maps of their world.
@export var tile_map: TerraceTileMap
## Whether it steers on each physics frame. Turn it off to call [method steer] yourself, as for rollback.
@export var auto_steer := true

var _roster: _TerraceRoster
var _roster_key := ""
var _has_field := false
var _until_next_search := 0.0


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS when auto_steer:
			steer(get_physics_process_delta_time())
		NOTIFICATION_ENTER_TREE:
			set_physics_process_internal(true)
			_roster = TerraceWorld.find(self)._get_roster()
			var world := _roster.world
			_roster_key = "horde|%s|" % (get_path() if world._is_default_world else world.get_path_to(self))
			_roster.companions[_roster_key] = self
		NOTIFICATION_EXIT_TREE:
			_roster.space.field_remove(_get_field())
			_roster.companions.erase(_roster_key)
			_roster = null
			_load_node_state({})


## One tick for all of them.
func steer(seconds: float) -> void:
	if _roster == null:
		_TerraceRoster.complain(self, "it is not in the scene tree")
		return
	var ids := PackedInt64Array()
	for child in get_children():
		var actor := child as TerraceActor
		if actor != null and actor._body_id != 0 and not actor._body_fit.is_disabled and actor != target:
			ids.append(actor._body_id)
	if ids.is_empty() or not (is_instance_valid(target) and target.is_inside_tree()):
		return
	_until_next_search -= seconds
	if _until_next_search <= 0.0:
		_search(_roster.node_of(ids[0]))
	if _has_field:
		var progress := _roster.space.steer(_get_field(), ids, [speed * seconds])
		var at := progress.find(TerraceSpace.PROGRESS_AT_LINK)
		while at != -1:
			_go_through_link(ids[at])
			at = progress.find(TerraceSpace.PROGRESS_AT_LINK, at + 1)
		_roster.settle()


## It comes from the node's path, so that it is the same for every peer and in every run.
func _get_field() -> int:
	return _roster_key.hash() | 1 << 31


func _search(first: TerraceActor) -> void:
	_until_next_search = interval
	var aim := _TerraceAim.new(first, tile_map, target)
	aim.options["costs"] = cost_table
	_has_field = (
		aim.grid != 0
		and _roster.space.field_find(_get_field(), aim.grid, first.body_id, aim.goal, notice_range, aim.options)
	)


## It waits while one that has just gone through is in the way.
func _go_through_link(id: int) -> void:
	var space := _roster.space
	var exit: Vector3i = space.field_step(_get_field(), id).get("point", space.position(id))
	if space.blocker_at(id, exit - space.position(id)).is_empty():
		space.teleport(id, exit)
		_roster.show_displaced()
		_roster.node_of(id).reset_physics_interpolation()


func _save_node_state() -> Dictionary:
	return {"ids": [], "has_field": _has_field, "until_next_search": _until_next_search}


func _load_node_state(state: Dictionary) -> void:
	_has_field = state.get("has_field", false)
	_until_next_search = state.get("until_next_search", 0.0)
