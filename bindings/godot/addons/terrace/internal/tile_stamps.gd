@tool
extends RefCounted
## Reads a tile set: turns each tile into the pieces that it lays in the cells around it.

const Roster := preload("roster.gd")

const ROLES := {
	"solid": TerraceSpace.ROLE_SOLID,
	"one_way": TerraceSpace.ROLE_ONE_WAY,
	"floor": TerraceSpace.ROLE_ONE_WAY,
	"sensor": TerraceSpace.ROLE_SENSOR,
	"ladder": TerraceSpace.ROLE_LADDER,
}
const RAMPS := {
	"ramp_right": Vector2.RIGHT,
	"ramp_left": Vector2.LEFT,
	"ramp_down": Vector2.DOWN,
	"ramp_up": Vector2.UP,
}
const ROLE_COUNT := 4
const RUNTIME_UPDATE_ADVICE := (
	"What _tile_data_runtime_update does to a tile's collision is ignored. "
	+ "To change that, put another tile or an alternative in the cell with set_cell."
)


## The part of a tile that has one role, on one physics layer, in one cell.
class TerracePiece:
	var grid_key: int
	## From the tile's own cell.
	var cell: Vector2i
	var boxes := PackedInt32Array()
	var is_full := false
	var role: int
	var face: int
	var tag: int
	var belt := Vector2.ZERO

	static func is_before(a: TerracePiece, b: TerracePiece) -> bool:
		var nearer := a.cell.length_squared() - b.cell.length_squared()
		return nearer < 0 if nearer != 0 else a.cell < b.cell


## Zero if the layer cannot be a grid.
var cell_size := Vector3i.ZERO

var _tile_set: TileSet
var _view: int
var _scale: Vector2
var _known := {}


## The size of the layer's cells in global pixels, or zero if they are not upright rectangles of whole pixels.
static func measure(layer: TileMapLayer) -> Vector2i:
	if layer.tile_set == null or layer.tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		return Vector2i.ZERO
	var basis := layer.global_transform
	var size := Vector2(basis.x.x, basis.y.y) * Vector2(layer.tile_set.tile_size)
	var is_upright := is_zero_approx(basis.x.y) and is_zero_approx(basis.y.x) and size.x > 0 and size.y > 0
	return size.round() if is_upright and size.is_equal_approx(size.round()) else Vector2.ZERO


static func describe_misfit() -> String:
	return "Terrace needs square tiles that are not turned or mirrored, and are a whole number of pixels large."


static func warnings(layer: TerraceTileMap) -> PackedStringArray:
	var tiles := layer.tile_set
	if tiles == null:
		return ["Give the layer a tile set."]
	if layer.is_inside_tree() and measure(layer) == Vector2i.ZERO:
		return [describe_misfit()]
	var has_roles := tiles.get_custom_data_layer_by_name("terrace_role") >= 0
	if layer.role == TerraceTileMap.Role.POLYGONS and tiles.get_physics_layers_count() == 0 and not has_roles:
		return ["The tile set has no physics layer, so nothing collides. Add one, or change Role."]
	return []


## Godot swaps the axes first, and then flips.
static func flip(point: Vector2, alternative: int) -> Vector2:
	if alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		point = Vector2(point.y, point.x)
	if alternative & TileSetAtlasSource.TRANSFORM_FLIP_H:
		point.x = -point.x
	if alternative & TileSetAtlasSource.TRANSFORM_FLIP_V:
		point.y = -point.y
	return point


func _init(layer: TileMapLayer, space: TerraceSpace) -> void:
	_tile_set = layer.tile_set
	_view = space.view()
	var size := measure(layer)
	if size != Vector2i.ZERO:
		cell_size = Vector3i(size.x, size.y, space.level_height())
		_scale = Vector2(size) / Vector2(_tile_set.tile_size)
	elif _tile_set != null:
		Roster.complain(layer, describe_misfit())


func fits(layer: TileMapLayer) -> bool:
	return measure(layer) == Vector2i(cell_size.x, cell_size.y)


## The collision layer of the grid with this key.
func layer_of(grid_key: int) -> int:
	@warning_ignore("integer_division")
	var physics_layer := grid_key / ROLE_COUNT
	if physics_layer >= _tile_set.get_physics_layers_count():
		return 1
	return _tile_set.get_physics_layer_collision_layer(physics_layer)


## A tile is its source, its atlas coordinates and its alternative with the flips.
func pieces_of(layer: TerraceTileMap, cell: Vector2i, tile: Vector4i) -> Array[TerracePiece]:
	if not _known.has(tile):
		var pieces := {}
		var data := _find_data(layer, cell, tile)
		if data != null and layer.enabled and layer.collision_enabled:
			_read_tile(layer, data, tile.w, pieces)
		var listed: Array[TerracePiece] = []
		listed.assign(pieces.values())
		_known[tile] = listed
	return _known[tile]


func _find_data(layer: TileMapLayer, cell: Vector2i, tile: Vector4i) -> TileData:
	var source := _tile_set.get_source(tile.x) as TileSetAtlasSource if _tile_set.has_source(tile.x) else null
	if source == null or not source.has_tile(Vector2i(tile.y, tile.z)):
		return null
	return layer.get_cell_tile_data(cell)


func _read_custom(data: TileData, layer_name: String, default: Variant) -> Variant:
	var has_layer := _tile_set.get_custom_data_layer_by_name(layer_name) >= 0
	var value: Variant = data.get_custom_data(layer_name) if has_layer else null
	return default if value == null else type_convert(value, typeof(default))


func _read_tile(layer: TerraceTileMap, data: TileData, alternative: int, pieces: Dictionary) -> void:
	var named: String = _read_custom(data, "terrace_role", "")
	var tag: int = _read_custom(data, "terrace_tag", 0)
	if named == "ladder" and tag == 0:
		tag = TerraceSpace.TAG_LADDER
	var uses_polygons := layer.role == TerraceTileMap.Role.POLYGONS or named != ""
	if named == "":
		named = ["", "solid", "floor", "none"][layer.role]
	if RAMPS.has(named):
		_add_ramp(flip(RAMPS[named], alternative), tag, pieces)
	elif named == "" or ROLES.has(named):
		if uses_polygons:
			_add_polygons(data, alternative, ROLES.get(named, -1), tag, pieces)
		if pieces.is_empty() and named != "":
			_add_boxes([0, 0, 0, cell_size.x, cell_size.y, cell_size.z], 0, ROLES[named], tag, pieces)
	elif named != "none":
		Roster.complain(layer, 'a tile has the terrace_role "%s", which means nothing' % named)
	for piece: TerracePiece in pieces.values():
		@warning_ignore("integer_division")
		var physics_layer := piece.grid_key / ROLE_COUNT
		var is_ground := piece.role == TerraceSpace.ROLE_SOLID or piece.role == TerraceSpace.ROLE_ONE_WAY
		if is_ground and physics_layer < _tile_set.get_physics_layers_count():
			piece.belt = data.get_constant_linear_velocity(physics_layer)
			if data.get_constant_angular_velocity(physics_layer) != 0.0:
				Roster.warn(layer, "A tile's angular velocity is ignored. Give it a linear velocity instead.")


## The role is -1 where each polygon's own one-way flag decides.
func _add_polygons(data: TileData, alternative: int, role: int, tag: int, pieces: Dictionary) -> void:
	var centre := Vector2(cell_size.x, cell_size.y) / 2.0
	for physics_layer in _tile_set.get_physics_layers_count():
		for polygon in data.get_collision_polygons_count(physics_layer):
			var points := PackedVector2Array()
			for point in data.get_collision_polygon_points(physics_layer, polygon):
				points.append(centre + flip(point, alternative) * _scale)
			if points.size() < 3:
				continue
			var own_role := role
			if role == -1:
				var is_one_way := data.is_collision_polygon_one_way(physics_layer, polygon)
				own_role = TerraceSpace.ROLE_ONE_WAY if is_one_way else TerraceSpace.ROLE_SOLID
			# Strip by strip: the order of the pieces numbers the shapes, and so is part of the world's checksum.
			var strips := TerraceSpace.polygon_boxes(points)
			for at in range(0, strips.size(), 6):
				_add_boxes(strips.slice(at, at + 6), physics_layer, own_role, tag, pieces)


func _add_boxes(boxes: PackedInt32Array, physics_layer: int, role: int, tag: int, pieces: Dictionary) -> void:
	for part in TerraceSpace.cut_into_cells(boxes, cell_size, _get_face(role)):
		var piece := _get_piece(Vector2i(part["cell"].x, part["cell"].y), physics_layer, role, tag, pieces)
		var corner: Vector3i = part["bounds"]["min"]
		var size: Vector3i = part["bounds"]["size"]
		piece.is_full = piece.is_full or size == cell_size
		piece.boxes.append_array([corner.x, corner.y, corner.z, size.x, size.y, size.z])


func _get_face(role: int) -> int:
	if role != TerraceSpace.ROLE_ONE_WAY:
		return TerraceSpace.DIR_NONE
	return TerraceSpace.DIR_NEG_Y if _view == TerraceSpace.VIEW_SIDE else TerraceSpace.DIR_POS_Z


func _add_ramp(rises: Vector2, tag: int, pieces: Dictionary) -> void:
	var dir := Roster.NORMALS.find(rises)
	var height := cell_size.y if _view == TerraceSpace.VIEW_SIDE else cell_size.z
	var boxes := TerraceSpace.ramp_boxes(_view, cell_size, dir, 0, height)
	if not boxes.is_empty():
		_get_piece(Vector2i.ZERO, 0, TerraceSpace.ROLE_SOLID, tag, pieces).boxes = boxes


func _get_piece(cell: Vector2i, physics_layer: int, role: int, tag: int, pieces: Dictionary) -> TerracePiece:
	var key := Vector3i(cell.x, cell.y, physics_layer * ROLE_COUNT + role)
	if not pieces.has(key):
		var piece := TerracePiece.new()
		piece.grid_key = key.z
		piece.cell = cell
		piece.role = role
		piece.tag = tag
		piece.face = _get_face(role)
		pieces[key] = piece
	return pieces[key]
