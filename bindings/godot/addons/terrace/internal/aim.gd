extends RefCounted
## What the nodes that chase ask the space for: the grid to search over, the goal and the options.

const Box := preload("box.gd")
const Roster := preload("roster.gd")

## 0 if the world has no grid to search over.
var grid: int = 0
var goal := Vector3i.ZERO
var options := {"flags": TerraceSpace.PATH_NEAREST}


## It is for a target node, or with none for the floor that is drawn at a point.
func _init(walker: TerraceMovable, tiles: TerraceTileMap, target: Node2D, point := Vector2.ZERO) -> void:
	var space := walker._body_space
	var grids := _list_grids(walker, tiles)
	if grids.is_empty():
		Roster.warn(walker, "A path runs over a TerraceTileMap or a loaded map. Add one to this node's world.")
		return
	grid = grids[0]
	if tiles == null:
		options["flags"] |= TerraceSpace.PATH_JOINED
	var quarry := target as TerraceBody
	if quarry != null and quarry != walker and quarry._body_space == space and quarry.body_id != 0:
		options["target"] = quarry.body_id
		goal = space.position(quarry.body_id)
		return
	var pixel := Vector2i((target.global_position if target != null else point).floor())
	var bounds := space.bounds(walker.body_id)
	# The middle of its box goes to the point, at its own height unless a floor is drawn there.
	goal = Vector3i(pixel.x, pixel.y, bounds["min"].z)
	var is_top_down := space.view() == TerraceSpace.VIEW_TOP_DOWN
	for id in grids:
		var found := space.path_goal(id, walker.body_id, pixel.x, pixel.y)
		if not found.is_empty():
			grid = id
			goal = found["point"]
			options["height_tolerance"] = found["height_tolerance"]
			return
	goal -= Vector3i(bounds["size"].x >> 1, (bounds["size"].y >> 1) - (goal.z if is_top_down else 0), 0)


## Those of the tile maps, largest first, and then those of the loaded maps.
static func _list_grids(walker: TerraceMovable, only: TerraceTileMap) -> Array[int]:
	var space := walker._body_space
	var grids: Array[int] = []
	for tiles: TerraceTileMap in walker._body_roster.tile_maps:
		tiles._apply_edits()
		if tiles.grid_id != 0 and (only == null or tiles == only):
			grids.append(tiles.grid_id)
	var area := func(id: int) -> int: return space.bounds(id)["size"].x * space.bounds(id)["size"].y
	grids.sort_custom(func(a: int, b: int) -> bool: return area.call(a) > area.call(b))
	if only == null:
		grids.append_array(space._list_map_grids())
	return grids
