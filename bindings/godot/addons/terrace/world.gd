@tool
@icon("icons/world.svg")
class_name TerraceWorld
extends Node2D
## Holds the Terrace bodies under it: their view, and the queries, paths and snapshots that concern them all.
##
## A platformer needs none, since bodies with no world above them share a default side world, which
## [method find] gives. All coordinates are global.

## A restore brought back a body whose node has left the tree. [param path] is where that node was, from this
## world, or from the root for a default world. Give [param body_id] to a new node's [method TerraceBody.adopt],
## or to [method TerraceSpace.remove].
signal body_orphaned(body_id: int, path: NodePath)
## Each event of [member space], as [method TerraceSpace.take_events] gives it, after the nodes' own signals.
## This is how bodies that have no node are heard from.
signal event_raised(event: Dictionary)
## A state has been restored, and every node is in its place. A restore emits no sensor signals, so a node that keeps
## count of its overlaps reads them again here.
signal restored

## How a world is looked at.
enum View {
	SIDE,  ## For platformers. Down is +y, and there is no z.
	TOP_DOWN,  ## Real height. Bodies jump and fall along z, and are drawn at y - z.
	LAYERED,  ## Maps painted level by level, and joined by [TerraceStairs].
}

const _TerraceRoster := preload("internal/roster.gd")
const _TerraceWarnings := preload("internal/warnings.gd")
const _DEFAULT_META := &"_terrace_default_world"

## It can change only while the world has no bodies.
@export var view := View.SIDE:
	set(value):
		if value == view or _may_start_afresh("view"):
			view = value
## The height of a level in pixels. It can change only while the world has no bodies.
@export_range(2, 256, 1, "or_greater", "suffix:px") var level_height: int = 16:
	set(value):
		if value == level_height or _may_start_afresh("level_height"):
			level_height = value
## Whether [method step] is called on each physics frame. Turn it off for rollback, and call it yourself.
@export var auto_step := true

## The engine itself, for what the nodes do not offer and for bodies that need no node. After changing a node's
## body through it, call [method flush].
var space: TerraceSpace:
	get:
		return _get_roster().space

var _world_roster: _TerraceRoster
var _is_default_world := false


## The world of a node that is in the scene tree: the nearest above it, or its viewport's default side world.
static func find(node: Node) -> TerraceWorld:
	var ancestor := node
	while ancestor != null and not ancestor is Viewport:
		if ancestor is TerraceWorld:
			return ancestor
		ancestor = ancestor.get_parent()
	if ancestor == null:
		_TerraceRoster.complain(node, "it is not in the scene tree, so it has no world")
		return null
	if not ancestor.has_meta(_DEFAULT_META) or not is_instance_valid(ancestor.get_meta(_DEFAULT_META)):
		var world := TerraceWorld.new()
		world.name = "TerraceDefaultWorld"
		world._is_default_world = true
		ancestor.set_meta(_DEFAULT_META, world)
		# The viewport may be busy adding a scene, and may even be gone before it is free.
		world._move_into.call_deferred(ancestor.get_instance_id())
		ancestor.tree_exiting.connect(world._give_up_waiting)
	return ancestor.get_meta(_DEFAULT_META)


func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PHYSICS_PROCESS and auto_step:
		step(get_physics_process_delta_time())
	elif what == NOTIFICATION_ENTER_TREE and not Engine.is_editor_hint():
		set_physics_process_internal(true)
		_get_roster().world_at = global_position
		if get_tree().debug_collisions_hint and not is_node_ready():
			add_child(preload("internal/debug_view.gd").new(), false, INTERNAL_MODE_BACK)


func _get_configuration_warnings() -> PackedStringArray:
	if get_child_count() == 0:
		return ["A world holds only the bodies under it. Make them its children."]
	return []


## Moves pushables, and solids that have a velocity, by [param seconds] of time.
func step(seconds: float) -> void:
	if not _TerraceWarnings.is_main_thread(self):
		return
	var roster := _get_roster()
	roster.smoothing.cancel_cut()
	if not auto_step:
		roster.upkeep.heed_changes(roster)
	space._serve_pushables()
	space.step(seconds)
	roster.smoothing.show_later()
	flush()
	if is_instance_valid(self) and not auto_step:
		roster.area_signals.tell_all()
		roster.settle()


## Brings the nodes to their bodies and emits the signals that are due. The nodes' own methods do this themselves.
func flush() -> void:
	if _TerraceWarnings.is_main_thread(self):
		_get_roster().settle()


## Whether nothing on a layer in [param mask] is falling or is being moved by [method step].
func is_at_rest(mask: int = TerraceSpace.ALL_LAYERS) -> bool:
	return space.is_at_rest(mask)


## The node of a body in [member space], or [code]null[/code].
func get_body_node(body_id: int) -> Node2D:
	return _get_roster().node_of(body_id)


## Every body and tile that fills part of [param rect] on a level. [param kinds] is a set of
## [code]TerraceSpace.FIND_*[/code].
func intersect_rect(
	rect: Rect2i, kinds: int = TerraceSpace.FIND_BLOCKERS, mask: int = TerraceSpace.ALL_LAYERS, level: int = 0
) -> Array[TerraceHit]:
	if not _TerraceWarnings.is_main_thread(self):
		return []
	var corner := Vector3i(rect.position.x, rect.position.y, level * level_height)
	var extent := Vector3i(rect.size.x, rect.size.y, level_height if view == View.TOP_DOWN else 0)
	return _describe_all(space.all_in(corner, extent, kinds, mask))


## The same for the pixel that holds [param point].
func intersect_point(
	point: Vector2, kinds: int = TerraceSpace.FIND_BLOCKERS, mask: int = TerraceSpace.ALL_LAYERS, level: int = 0
) -> Array[TerraceHit]:
	return intersect_rect(Rect2i(point.floor(), Vector2i.ONE), kinds, mask, level)


## The first thing on the way from one point to another, along the bottom of a level, or [code]null[/code].
## [method TerraceSpace.ray] takes three axes.
func intersect_ray(
	from: Vector2,
	to: Vector2,
	kinds: int = TerraceSpace.FIND_BLOCKERS,
	mask: int = TerraceSpace.ALL_LAYERS,
	level: int = 0
) -> TerraceHit:
	if not _TerraceWarnings.is_main_thread(self):
		return null
	var start := Vector3i(floori(from.x), floori(from.y), level * level_height)
	var end := Vector3i(floori(to.x), floori(to.y), start.z)
	return _get_roster().describe(space.ray(start, end, kinds, mask))


## [method intersect_ray] that leaves one body out, such as the one that it starts in.
func intersect_ray_excluding(
	body: TerraceBody,
	from: Vector2,
	to: Vector2,
	kinds: int = TerraceSpace.FIND_BLOCKERS,
	mask: int = TerraceSpace.ALL_LAYERS,
	level: int = 0
) -> TerraceHit:
	if not _holds(body):
		return null
	var start := Vector3i(floori(from.x), floori(from.y), level * level_height)
	var end := Vector3i(floori(to.x), floori(to.y), start.z)
	# A query leaves out one id, so any parts of a solid are taken off their layers for a moment.
	var parts := body._get_body_ids().slice(1)
	var layers := parts.map(space.get_int.bind(TerraceSpace.KEY_LAYER))
	for id: int in parts:
		space.set_int(id, TerraceSpace.KEY_LAYER, 0)
	var found := space.ray(start, end, kinds, mask, body.body_id)
	for index in parts.size():
		space.set_int(parts[index], TerraceSpace.KEY_LAYER, layers[index])
	return _get_roster().describe(found)


## Every place that is drawn at [param point], nearest first: the bridge, then the ground under it.
func pick(
	point: Vector2, kinds: int = TerraceSpace.FIND_ALL, mask: int = TerraceSpace.ALL_LAYERS
) -> Array[TerraceHit]:
	if not _TerraceWarnings.is_main_thread(self):
		return []
	return _describe_all(space.pick(floori(point.x), floori(point.y), kinds, mask))


## [method pick] at the mouse.
func pick_mouse(kinds: int = TerraceSpace.FIND_ALL, mask: int = TerraceSpace.ALL_LAYERS) -> Array[TerraceHit]:
	return pick(get_global_mouse_position(), kinds, mask)


## The bodies and tiles that hide part of [param body], so that they can be faded. [param picture] is the
## rectangle that its sprite covers; if it is empty, that of the box is used.
func get_occluders(body: TerraceBody, picture := Rect2i()) -> Array[TerraceHit]:
	if not _holds(body):
		return []
	var kinds := TerraceSpace.FIND_BLOCKERS | TerraceSpace.FIND_ONE_WAYS
	return _describe_all(space.occluders(body.body_id, picture, kinds))


## The rectangles that the shadow of [param body] covers on the screen, on whatever floors are under it.
func get_shadow(body: TerraceBody) -> Array[Rect2i]:
	var rects: Array[Rect2i] = []
	if _holds(body):
		for piece in space.shadow(body.body_id):
			rects.append(piece["screen"])
	return rects


## The cheapest path that takes the least corner of the body's box to [param goal], or [code]null[/code]. It runs
## over the cells of [param tiles], or else of the world's largest tile map. Every blocker counts.
func find_path(
	body: TerraceMovable, goal: Vector3i, diagonals := true, tiles: TerraceTileMap = null
) -> TerracePath:
	tiles = _get_path_tiles(body, tiles)
	return null if tiles == null else _search(body, goal, diagonals, tiles, 0)


## The cheapest path to the tile that is seen at [param point], as for a click, or [code]null[/code].
func find_path_to_point(
	body: TerraceMovable, point: Vector2, diagonals := true, tiles: TerraceTileMap = null
) -> TerracePath:
	tiles = _get_path_tiles(body, tiles)
	if tiles == null:
		return null
	var goal := space.path_goal(tiles.grid_id, body.body_id, floori(point.x), floori(point.y), TerraceSpace.GOAL_CORNER)
	return null if goal.is_empty() else _search(body, goal["point"], diagonals, tiles, goal["height_tolerance"])


## Saves the world in memory, with its actors' velocities and its tile maps' tiles. Pass a state that is no longer
## needed as [param reuse] to keep its memory.
func save_state(reuse: TerraceState = null) -> TerraceState:
	if not _TerraceWarnings.is_main_thread(self):
		return null
	return _get_roster().save(reuse if reuse != null else TerraceState.new())


## Goes back to a saved state, and puts each node where its body is. No hit or sensor signals are emitted. A node
## that had no body then emits [signal TerraceBody.unbound], and a body whose node is gone is reported by
## [signal body_orphaned]. Last comes [signal restored].
func restore_state(state: TerraceState) -> bool:
	if not _TerraceWarnings.is_main_thread(self):
		return false
	if state == null or state._space == null:
		_TerraceRoster.complain(self, "state: nothing was saved in it")
		return false
	if state._space.view() != view or state._space.level_height() != level_height:
		_TerraceRoster.complain(self, "state: it is of a world with another view or level_height")
		return false
	return _get_roster().restore(state)


## [method save_state] as bytes, for a file. Nodes are known by their paths, so a later run can restore it.
func save_snapshot() -> PackedByteArray:
	if not _TerraceWarnings.is_main_thread(self):
		return PackedByteArray()
	return save_state()._to_bytes()


## [method restore_state] from the bytes of [method save_snapshot]. Damaged bytes change nothing.
func restore_snapshot(bytes: PackedByteArray) -> bool:
	if not _TerraceWarnings.is_main_thread(self):
		return false
	var state := TerraceState._from_bytes(bytes)
	if state == null:
		_TerraceRoster.complain(self, "bytes: they are damaged, cut short or from a newer release")
		return false
	return restore_state(state)


## A hash of the bodies, for finding out that two peers have drifted apart.
func checksum() -> int:
	return space.checksum()


func _get_roster() -> _TerraceRoster:
	if _world_roster == null:
		_world_roster = _TerraceRoster.new(self)
	return _world_roster


func _may_start_afresh(property: String) -> bool:
	if _world_roster != null and not _world_roster.is_empty():
		_TerraceRoster.complain(self, "%s: it can change only while the world has no bodies" % property)
		return false
	_world_roster = null
	return true


func _move_into(viewport_id: int) -> void:
	var viewport: Node = instance_from_id(viewport_id)
	if viewport != null and not is_queued_for_deletion():
		viewport.add_child(self, false, INTERNAL_MODE_BACK)


func _give_up_waiting() -> void:
	if get_parent() == null:
		queue_free()


func _holds(body: TerraceBody) -> bool:
	if body == null or body.get_terrace_world() != self:
		_TerraceRoster.complain(self, "body: %s is not in this world" % body)
		return false
	return body._is_ready_to_move()


func _describe_all(items: Array[Dictionary]) -> Array[TerraceHit]:
	var hits: Array[TerraceHit] = []
	for item in items:
		hits.append(_get_roster().describe(item))
	return hits


func _get_path_tiles(body: TerraceMovable, chosen: TerraceTileMap) -> TerraceTileMap:
	if not _holds(body):
		return null
	var largest: TerraceTileMap = null
	for tiles: TerraceTileMap in _get_roster().tile_maps:
		tiles._apply_edits()
		if tiles.grid_id == 0 or (chosen != null and tiles != chosen):
			continue
		if largest == null or tiles.get_used_rect().get_area() > largest.get_used_rect().get_area():
			largest = tiles
	if largest == null:
		_TerraceRoster.complain(self, "a path runs over the cells of a TerraceTileMap of this world")
	return largest


func _search(
	body: TerraceMovable, goal: Vector3i, diagonals: bool, tiles: TerraceTileMap, tolerance: int
) -> TerracePath:
	var found := space.path_find_with(tiles.grid_id, body.body_id, goal, diagonals, tolerance)
	if found.is_empty():
		return null
	var path := TerracePath.new()
	path.body = body
	path.points = found["points"]
	return path
