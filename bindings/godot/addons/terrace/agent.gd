@tool
@icon("icons/actor.svg")
class_name TerraceAgent
extends TerraceActor
## An actor that walks to a target, a click or a point, in a game that is seen from above.
##
## It uses stairs, ledges and links, and where there is no way it comes as near as it can. For a platformer, use
## [TerraceChaser].

## It came to the end of its way. [member shortfall] says whether that is the goal.
signal arrived
## It stands at the start of the link with this number, and waits for [method complete_link]. If nothing is connected,
## it goes through at once.
signal link_reached(number: int)

const _TerraceAim := preload("internal/aim.gd")

## A body, which it goes up to, or any other node, whose position it goes to. It replaces any destination.
@export var target: Node2D:
	set(value):
		if value != target:
			target = value
			_head_for(null)
## Whether a click of the left mouse button, which nothing else has handled, calls [method walk_to].
@export var follows_clicks := false
## In pixels a second.
@export_range(0.0, 1000.0, 0.1, "or_greater", "suffix:px/s") var speed := 60.0
## How far from the target or destination it stops.
@export_range(0, 256, 1, "or_greater", "suffix:px") var stopping_distance: int = 0
## The time between searches, while it chases or is held up.
@export_range(0.0, 5.0, 0.01, "or_greater", "suffix:s") var interval := 0.25
## Whether it walks at any angle, and not from cell to cell.
@export var straight := true
## Which table of [method TerraceSpace.path_cost_set] it heeds.
@export_range(0, 255, 1, "or_greater") var cost_table: int = 0
## The tile map whose cells it keeps to. With none, it keeps to all the tile maps and maps of its world.
@export var tile_map: TerraceTileMap
## Whether it walks by itself on each physics frame. Turn it off to call [method walk] yourself, as for rollback.
@export var auto_walk := true
## The colour in which the rest of its path is drawn. It is clear at first.
@export var path_color := Color.TRANSPARENT

## Why its last search did not get to the goal, as a [code]TerraceSpace.SHORTFALL_*[/code].
var shortfall: int = TerraceSpace.SHORTFALL_NONE

## A Vector2, or null.
var _destination: Variant = null
var _points: Array[Vector3i] = []
var _next_point: int = 0
## It is kept from one path to the next, or a slow chase would never gain a pixel.
var _spare_distance := 0.0
var _until_next_search := 0.0
## How the last walk ended, as a PROGRESS_*.
var _progress: int = TerraceSpace.PROGRESS_MOVING


func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PHYSICS_PROCESS and auto_walk and _body_id != 0:
		walk(get_physics_process_delta_time())
	elif what == NOTIFICATION_ENTER_TREE and not Engine.is_editor_hint():
		set_physics_process_internal(true)
		# A child hears the clicks, since a game's script would replace this node's own _unhandled_input.
		if not is_node_ready():
			add_child(preload("internal/clicks.gd").new(), false, INTERNAL_MODE_BACK)
	elif what == NOTIFICATION_DRAW and path_color.a > 0.0 and _body_id != 0:
		var line := global_transform.affine_inverse() * get_path_points()
		if line.size() > 1:
			draw_polyline(line, path_color)


## Sends it to the cell whose floor is drawn at a global point, in place of any target.
func walk_to(point: Vector2) -> void:
	if not _TerraceBox.is_in_space(point):
		_TerraceRoster.complain(self, "point: %s is outside space" % point)
		return
	target = null
	_head_for(point)


## Forgets its target and its destination.
func stop() -> void:
	target = null
	_head_for(null)


## One tick of its walk. It sets [member TerraceActor.velocity] to how it moved, for animations.
func walk(seconds: float) -> void:
	velocity = Vector2.ZERO
	if path_color.a > 0.0:
		queue_redraw()
	var has_target := is_instance_valid(target) and target.is_inside_tree()
	if not has_target and _destination == null:
		_points = []
		return
	if not _is_ready_to_move() or _progress == TerraceSpace.PROGRESS_AT_LINK:
		return
	_escape_if_buried()
	_until_next_search -= seconds
	if _until_next_search <= 0.0:
		_search(target if has_target else null)
	if not _points.is_empty():
		_follow(seconds)


## Puts it at the end of the link that it waits at, and lets it go on.
func complete_link() -> void:
	if _progress == TerraceSpace.PROGRESS_AT_LINK and _is_ready_to_move():
		_progress = TerraceSpace.PROGRESS_MOVING
		_body_space.teleport(_body_id, _points[_next_point])
		_show_body()
		reset_physics_interpolation()
		_body_roster.settle()


## Where the middle of its box is now, and will be at each point that is left of its path, in global coordinates.
func get_path_points() -> PackedVector2Array:
	var line := PackedVector2Array()
	if _body_id != 0 and _next_point < _points.size():
		for corner: Vector3i in [_body_space.position(_body_id)] + _points.slice(_next_point):
			var rise := corner.z if _body_space.view() == TerraceSpace.VIEW_TOP_DOWN else 0
			line.append(Vector2(corner.x, corner.y - rise) + _body_box.size / 2.0)
	return line


func _head_for(destination: Variant) -> void:
	_destination = destination
	_points = []
	_next_point = 0
	_until_next_search = 0.0
	_progress = TerraceSpace.PROGRESS_MOVING


func _search(quarry: Node2D) -> void:
	_until_next_search = interval
	var aim := _TerraceAim.new(self, tile_map, quarry, _destination if _destination != null else Vector2.ZERO)
	if aim.grid == 0:
		return
	aim.options["flags"] |= TerraceSpace.PATH_STRAIGHT if straight else 0
	aim.options.merge({"within": stopping_distance, "costs": cost_table})
	var found := _body_space.path_search(aim.grid, _body_id, aim.goal, aim.options)
	if found.is_empty():
		return
	_points = found["points"]
	_next_point = 0
	shortfall = found["shortfall"]
	# A destination does not move, so one path serves until it is blocked.
	if quarry == null and not _points.is_empty():
		_until_next_search = INF


func _follow(seconds: float) -> void:
	var from := _body_space.position(_body_id)
	var result := _body_space.path_follow(_body_id, _points, _next_point, _spare_distance, speed * seconds)
	if result.is_empty():
		return
	var was_there := _progress == TerraceSpace.PROGRESS_ARRIVED
	_progress = result["progress"]
	_next_point = result["next"]
	_spare_distance = result["spare"]
	if _progress == TerraceSpace.PROGRESS_MOVING and _next_point < _points.size():
		var way := _points[_next_point] - from
		velocity = Vector2(way.x, way.y).normalized() * speed
	elif _progress == TerraceSpace.PROGRESS_BLOCKED:
		_until_next_search = minf(_until_next_search, interval)
	elif _progress == TerraceSpace.PROGRESS_ARRIVED:
		_destination = null
	_body_roster.settle()
	# A handler of the move's signals may have freed it, or sent it elsewhere.
	if not is_instance_valid(self) or _body_id == 0:
		return
	if _progress == TerraceSpace.PROGRESS_ARRIVED and not was_there:
		arrived.emit()
	elif _progress == TerraceSpace.PROGRESS_AT_LINK:
		_reach_link()


func _reach_link() -> void:
	var number := _body_space.link_between(_body_id, _body_space.position(_body_id), _points[_next_point])
	if number == -1:
		_head_for(_destination)
	elif _has_listener(&"link_reached"):
		link_reached.emit(number)
	else:
		complete_link()


func _save_node_state() -> Dictionary:
	var state := super()
	state["walk"] = [_destination, _points, _next_point, _spare_distance, _until_next_search, _progress, shortfall]
	return state


func _load_node_state(state: Dictionary) -> void:
	super(state)
	var saved: Array = state.get("walk", [null, [], 0, 0.0, 0.0, TerraceSpace.PROGRESS_MOVING, 0])
	_destination = saved[0]
	_points = Array(saved[1], TYPE_VECTOR3I, &"", null)
	_next_point = saved[2]
	_spare_distance = saved[3]
	_until_next_search = saved[4]
	_progress = saved[5]
	shortfall = saved[6]
	queue_redraw()
