@tool
@icon("icons/tile_map.svg")
class_name TerraceTileMap
extends TileMapLayer
## A [TileMapLayer] whose tiles block Terrace bodies.
##
## The tile set's physics polygons, physics layers and one-way flags and linear velocities are used as they are, flips
## included. Cells that are set at run time take effect at the end of the frame, or at once with [method sync]. Hiding
## the layer keeps its collision; turning off [member TileMapLayer.enabled] or
## [member TileMapLayer.collision_enabled] does not. Moving it pushes and carries, as a [TerraceSolid] does.
## [br][br]Two optional custom data layers say more about a tile. [code]terrace_tag[/code] (int) is reported with
## hits and signals. [code]terrace_role[/code] (String) is [code]solid[/code], [code]one_way[/code],
## [code]floor[/code], [code]sensor[/code], [code]ladder[/code], [code]none[/code], or [code]ramp_[/code] and
## the high side: [code]left[/code], [code]right[/code], [code]up[/code] or [code]down[/code]. A tile with a
## role and no polygon fills its cell.

## A body entered the sensor or ladder tiles that have this tag.
signal body_entered(body: Node2D, tag: int)
## The end of [signal body_entered], whatever caused it.
signal body_exited(body: Node2D, tag: int)
## The world went back to a time before this layer was in it. Free it, or call [method bind_body].
signal unbound

## What the tiles that have no [code]terrace_role[/code] are.
enum Role {
	POLYGONS,  ## Whatever their physics polygons say.
	WALLS,  ## Full solid cells.
	FLOORS,  ## Floors of the layer's level in a layered world. Elsewhere, cells that are closed only on top.
	SCENERY,  ## Nothing: the layer only takes its place in the draw order.
}

const _TerraceBodyPlace := preload("internal/body_place.gd")
const _TerraceBox := preload("internal/box.gd")
const _TerraceRoster := preload("internal/roster.gd")
const _TerraceTileGrid := preload("internal/tile_grid.gd")
const _TerraceTileStamps := preload("internal/tile_stamps.gd")
const _TerraceWarnings := preload("internal/warnings.gd")

## What the tiles are.
@export var role := Role.POLYGONS:
	set(value):
		role = value
		_mark_all_tiles()
		_show_level()
## Whether setting its position pushes and carries nothing, as for a plain layer. A rise of under 8 px still lifts.
@export var teleports_when_placed := false

@export_group("Height")
## The level that the tiles are on. A side world ignores it.
@export var level: int = 0:
	set(value):
		level = value
		if _has_body():
			_shift_grids(global_position, false)
		_show_level()
## Whether the level sets [member CanvasItem.z_index], in a world with height. Floors go under the bodies of
## their level, and all other layers among them.
@export var drives_z_index := true
## Orders the nodes within one level's band of [member CanvasItem.z_index].
@export_range(0, 7) var band_sub: int = 0

## The id in the world's [member TerraceWorld.space] of the grid that covers all the tiles, or 0. It holds the
## solid polygons of the first physics layer.
var grid_id: int:
	get:
		return _tile_grids[0].id if _tile_grids.has(0) else 0

var _tile_roster: _TerraceRoster
var _roster_key := ""
var _is_bound := false
## A cell of a grid has one role and a grid one layer, so there is a grid for each pair of those that is used.
var _tile_grids := {}
var _tile_stamps: _TerraceTileStamps
## The tile that the grids hold for each cell, and its pieces.
var _painted_tiles := {}
var _painted_pieces := {}
var _edited_cells: Array[Vector2i] = []
var _must_compare_all := false
var _must_restamp := false
var _watched_tile_set: TileSet
var _was_colliding := false
## The layer's tile_map_data, or nothing if that has not been read since the last edit.
var _known_tile_data := PackedByteArray()
var _placed_at := Vector2.ZERO
var _has_been_ready := false
## Godot 4.3 does not call _update_cells, so there the tiles are compared on each physics frame.
var _must_poll: bool = Engine.get_version_info()["hex"] < 0x040400


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			_join_world()
		NOTIFICATION_READY:
			_has_been_ready = true
			if has_method(&"_tile_data_runtime_update"):
				_TerraceRoster.warn(self, _TerraceTileStamps.RUNTIME_UPDATE_ADVICE)
			_apply_edits()
		NOTIFICATION_EXIT_TREE:
			_leave_world()
		NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
			if _is_adrift():
				_follow_node(global_position)
		NOTIFICATION_TRANSFORM_CHANGED:
			_heed_changes()
			if _is_adrift():
				_tile_roster.catch_up()


func _get_configuration_warnings() -> PackedStringArray:
	return _TerraceTileStamps.warnings(self)


## Makes the collision match the tiles now, and not at the end of the frame.
func sync() -> void:
	if _has_body() and _TerraceWarnings.is_main_thread(self):
		_apply_edits()
		_tile_roster.settle_for(self)


## Sets [member Node2D.position] without pushing or carrying anything.
func teleport(to: Vector2) -> void:
	if _has_body():
		_shift_grids(_TerraceBox.to_global_point(self, to), false)
	else:
		position = to
	if is_instance_valid(self):
		reset_physics_interpolation()


## The world that this layer is in, or [code]null[/code] outside the scene tree.
func get_terrace_world() -> TerraceWorld:
	return _tile_roster.world if _tile_roster != null else null


## Gives its collision back to a layer that a restore left [signal unbound].
func bind_body() -> void:
	if _tile_roster == null:
		_TerraceRoster.complain(self, "it must be in the scene tree to get a body")
	elif not _is_bound:
		_is_bound = true
		_must_restamp = true
		_placed_at = global_position
		_apply_edits()
		_show_level()
		_tile_roster.settle_later()


## Godot also calls this to clean up when the layer is hidden, which must not touch the collision.
func _update_cells(coords: Array[Vector2i], _forced_cleanup: bool) -> void:
	if _has_body() and not _must_poll and not coords.is_empty():
		_edited_cells.append_array(coords)
		_sync_if_edited.call_deferred()


func _sync_if_edited() -> void:
	if _must_restamp or not _edited_cells.is_empty():
		sync()


func _join_world() -> void:
	_tile_roster = TerraceWorld.find(self)._get_roster()
	_roster_key = _tile_roster.enrol(self, _roster_key, TerraceSpace.KIND_GRID)
	changed.connect(_heed_changes)
	if _must_poll:
		get_tree().physics_frame.connect(sync)
	bind_body()


func _leave_world() -> void:
	changed.disconnect(_heed_changes)
	if get_tree().physics_frame.is_connected(sync):
		get_tree().physics_frame.disconnect(sync)
	_remove_grids()
	_lose_body()
	_tile_roster.dismiss(_roster_key)
	_tile_roster = null


func _remove_grids() -> void:
	for grid: _TerraceTileGrid in _tile_grids.values():
		grid.remove()
	_forget_grids()


func _forget_grids() -> void:
	_tile_grids.clear()
	_painted_tiles.clear()
	_painted_pieces.clear()


func _lose_body() -> void:
	_is_bound = false
	_forget_grids()


func _has_body() -> bool:
	return _is_bound


func _show_level() -> void:
	if _has_body() and drives_z_index and _tile_roster.space.view() != TerraceSpace.VIEW_SIDE:
		_tile_roster.set_band(self, level, role != Role.FLOORS, band_sub)


#region Following the tiles


## The layer signals many changes that do not matter here, such as each frame of a fade.
func _heed_changes() -> void:
	if not _has_body():
		return
	var is_colliding := enabled and collision_enabled
	if tile_set != _watched_tile_set or is_colliding != _was_colliding or not _tile_stamps.fits(self):
		_mark_all_tiles()


func _mark_all_tiles() -> void:
	_must_restamp = true
	if _has_body():
		_sync_if_edited.call_deferred()


func _restamp() -> void:
	if _watched_tile_set != tile_set:
		if _watched_tile_set != null:
			_watched_tile_set.changed.disconnect(_mark_all_tiles)
		_watched_tile_set = tile_set
		if tile_set != null:
			tile_set.changed.connect(_mark_all_tiles)
	if _tile_stamps != null and not _tile_stamps.fits(self):
		_remove_grids()
	_tile_stamps = _TerraceTileStamps.new(self, _tile_roster.space)
	_was_colliding = enabled and collision_enabled
	_must_restamp = false
	_must_compare_all = true
	_painted_tiles.clear()


func _apply_edits() -> void:
	if not _has_body():
		return
	if not _must_poll:
		update_internals()
	elif tile_map_data != _known_tile_data:
		_must_compare_all = true
	if _must_restamp:
		_restamp()
	if _must_compare_all:
		_edited_cells.assign(_painted_pieces.keys() + get_used_cells())
	elif _edited_cells.is_empty():
		return
	_must_compare_all = false
	_known_tile_data = tile_map_data if _must_poll else PackedByteArray()
	if _tile_stamps.cell_size != Vector3i.ZERO:
		for cell in _edited_cells:
			_repaint(cell)
		_write_grids()
		_tile_roster.upkeep.free_boxes_later()
	_edited_cells.clear()


func _repaint(cell: Vector2i) -> void:
	var source := get_cell_source_id(cell)
	var atlas := get_cell_atlas_coords(cell)
	var tile := Vector4i(source, atlas.x, atlas.y, get_cell_alternative_tile(cell))
	if _painted_tiles.get(cell) == tile:
		return
	for piece: _TerraceTileStamps.TerracePiece in _painted_pieces.get(cell, []):
		_get_grid(piece.grid_key).lift(cell + piece.cell, piece)
	if source == -1:
		_painted_tiles.erase(cell)
		_painted_pieces.erase(cell)
		return
	var pieces := _tile_stamps.pieces_of(self, cell, tile)
	_painted_tiles[cell] = tile
	_painted_pieces[cell] = pieces
	for piece in pieces:
		_get_grid(piece.grid_key).lay(cell + piece.cell, piece)


func _get_grid(key: int) -> _TerraceTileGrid:
	if not _tile_grids.has(key):
		_tile_grids[key] = _TerraceTileGrid.new(self, _tile_roster)
	return _tile_grids[key]


## In order of key, so that equal layers make equal worlds.
func _list_grid_keys() -> Array:
	var keys := _tile_grids.keys()
	keys.sort()
	return keys


func _write_grids() -> void:
	var origin := _get_origin(_placed_at)
	_get_grid(0).want(get_used_rect())
	for key: int in _list_grid_keys():
		_get_grid(key).write(origin, _tile_stamps.cell_size, _tile_stamps.layer_of(key))


## The coordinates of the tile that a grid has in one of its cells.
func _get_tile_coords(id: int, cell: Vector2i) -> Vector2i:
	for key: int in _tile_grids:
		var grid: _TerraceTileGrid = _tile_grids[key]
		if grid.id == id:
			return grid.tile_at(cell) if grid.has_overhangs else grid.cells.position + cell
	return Vector2i.ZERO


#endregion

#region Keeping the node and the grids in one place


func _get_origin(at: Vector2) -> Vector3i:
	var corner := _TerraceBox.pixel(at)
	return Vector3i(corner.x, corner.y, level * _tile_roster.space.level_height())


func _is_adrift() -> bool:
	var is_on_its_pixel := _TerraceBox.pixel(global_position) == _TerraceBox.pixel(_placed_at)
	return _has_body() and not (is_on_its_pixel and _TerraceBox.is_in_space(global_position))


func _follow_node(target: Vector2) -> void:
	var is_teleport := _TerraceBodyPlace.is_teleport(self, target - _placed_at)
	if is_teleport:
		_tile_roster.upkeep.free_boxes_later()
	_shift_grids(target, _has_been_ready and not is_teleport and not _tile_roster.is_being_placed(self))


func _shift_grids(target: Vector2, pushes: bool) -> void:
	var previous := _placed_at
	if not _TerraceBox.is_in_space(target):
		_TerraceRoster.complain(self, "position: %s is outside space" % target)
		target = previous
	var seconds := _TerraceBox.frame_seconds(self)
	var origin := _get_origin(target)
	var reached := origin
	for key: int in _list_grid_keys():
		if pushes:
			reached = _get_grid(key).sweep(reached, (target - previous) / seconds)
		else:
			reached = _get_grid(key).teleport(reached)
	var is_there := reached.x == origin.x and reached.y == origin.y
	if not is_there:
		for grid: _TerraceTileGrid in _tile_grids.values():
			grid.teleport(reached)
	_place_node(target if is_there else Vector2(reached.x, reached.y))
	_tile_roster.settle_for(self)


func _place_node(at: Vector2) -> void:
	_placed_at = at
	if global_position != at:
		global_position = at


func _show_body() -> void:
	for key: int in _list_grid_keys():
		if _get_grid(key).id != 0:
			var origin := _get_grid(key).get_origin()
			if Vector2i(origin.x, origin.y) != _TerraceBox.pixel(_placed_at):
				_place_node(Vector2(origin.x, origin.y))
			return


#endregion


func _save_node_state() -> Dictionary:
	if _known_tile_data.is_empty():
		_known_tile_data = tile_map_data
	var ids: Array = []
	var grids := {}
	for key: int in _list_grid_keys():
		if _get_grid(key).id != 0:
			ids.append(_get_grid(key).id)
			grids[key] = _get_grid(key).cells
	return {
		"ids": ids,
		"grids": grids,
		"tiles": _known_tile_data,
		"at": _placed_at,
		"level": level,
		"role": role,
		"enabled": enabled,
		"collision_enabled": collision_enabled,
	}


## The restored grids already hold these tiles, so laying them again changes nothing in the world.
func _load_node_state(state: Dictionary) -> void:
	_must_restamp = _must_restamp or not _is_bound
	_is_bound = false
	level = state["level"]
	if role != state["role"]:
		role = state["role"]
	enabled = state["enabled"]
	collision_enabled = state["collision_enabled"]
	_place_node(state["at"])
	if _known_tile_data != state["tiles"]:
		tile_map_data = state["tiles"]
		_must_compare_all = true
	for grid: _TerraceTileGrid in _tile_grids.values():
		grid.id = 0
	var keys: Array = state["grids"].keys()
	for index in keys.size():
		_get_grid(keys[index]).take(state["ids"][index], state["grids"][keys[index]])
	_is_bound = true
	_heed_changes()
	_apply_edits()
	_known_tile_data = state["tiles"]
	_show_level()
