@tool
extends RefCounted
## Which node has which body in one world. It moves nodes to their bodies and turns events into signals.
##
## A member is a TerraceBody or a TerraceTileMap. They have no common base, so their shared methods are called by
## name. This is not a node, so that it outlives a handler that frees the whole scene.

const TerraceAreaSignals := preload("area_signals.gd")
const Belts := preload("belts.gd")
const TerraceEventQueue := preload("event_queue.gd")
const TerraceLeftovers := preload("leftovers.gd")
const Pushes := preload("pushes.gd")
const Smoothing := preload("smoothing.gd")
const TerraceSolidContacts := preload("solid_contacts.gd")
const Upkeep := preload("upkeep.gd")
const Warnings := preload("warnings.gd")

## By DIR_*.
const DIRECTIONS: Array[Vector3i] = [
	Vector3i(0, 0, 0),
	Vector3i(1, 0, 0),
	Vector3i(-1, 0, 0),
	Vector3i(0, 1, 0),
	Vector3i(0, -1, 0),
	Vector3i(0, 0, 1),
	Vector3i(0, 0, -1),
]
const NORMALS: Array[Vector2] = [
	Vector2.ZERO, Vector2.RIGHT, Vector2.LEFT, Vector2.DOWN, Vector2.UP, Vector2.ZERO, Vector2.ZERO
]
## Past this many events in a row, handlers are taken to be setting each other off for ever.
const MOST_EVENTS := 2 * TerraceSpace.MAX_EVENTS

var world: TerraceWorld
var world_at := Vector2.ZERO
var space: TerraceSpace
## The space's, which costs a call to ask for.
var view: int
var events: TerraceEventQueue
var area_signals: TerraceAreaSignals
var leftovers: TerraceLeftovers
var smoothing := Smoothing.new()
var solid_contacts: TerraceSolidContacts
var upkeep := Upkeep.new()
var tile_maps: Array[Node2D] = []
## The nodes that have no body but have something to keep in a state, by key.
var companions := {}

## By body id.
var _nodes := {}
## The ids of solids' parts, as keys. Sensors hear of those from solid_contacts.
var _parts := {}
## The nodes of removed bodies, by id, until the events that name them are out.
var _departed := {}
## Every node in the tree, with a body or not, by key: its kind and its path when it first came.
var _members := {}
## What the last restore had for nodes that are gone, by key.
var _orphans := {}
var _last_hit := TerraceHit.new()
var _is_delivering := false
var _is_settle_due := false
var _is_shifting_world := false
## The last node to come with no position, and the frame that it came on.
var _unplaced: Node2D
var _unplaced_frame := -1


static func complain(node: Node, message: String) -> void:
	Warnings.complain(node, message)


static func warn(node: Node, message: String) -> void:
	Warnings.warn(node, message)


static func _get_frame() -> int:
	return Engine.get_process_frames() + Engine.get_physics_frames()


func _init(owner: TerraceWorld) -> void:
	world = owner
	space = TerraceSpace.world_new(owner.view)
	view = space.view()
	space.set_level_height(owner.level_height)
	space.watch_moves(true)
	events = TerraceEventQueue.new(space)
	leftovers = TerraceLeftovers.new(owner)
	area_signals = TerraceAreaSignals.new(events)
	solid_contacts = TerraceSolidContacts.new(events, area_signals)


func is_empty() -> bool:
	return _members.is_empty() and companions.is_empty() and space.bodies().size() <= int(space.ground() != 0)


func list_members() -> Array:
	return _members.values()


## Gives the member's key. It keeps the one that it had, so that it finds its body again under another parent.
func enrol(node: Node2D, key: String, kind: int) -> String:
	if key.is_empty():
		key = "%d|%s|" % [kind, node.get_path() if world._is_default_world else world.get_path_to(node)]
	while _members.has(key):
		key += "+"
	_members[key] = node
	if not node.tree_exited.is_connected(settle):
		# The tree cannot be changed while a node is leaving it, so exit signals wait until it has left.
		node.tree_exited.connect(settle, CONNECT_ONE_SHOT)
	if not node.get_tree().physics_frame.is_connected(_begin_frame):
		node.get_tree().physics_frame.connect(_begin_frame)
	node.set_notify_transform(true)
	node.set_notify_local_transform(true)
	if kind == TerraceSpace.KIND_GRID:
		tile_maps.append(node)
	if not (is_instance_valid(_unplaced) and _unplaced.is_ancestor_of(node)):
		_unplaced = node if node.position == Vector2.ZERO else null
		_unplaced_frame = _get_frame()
	return key


func dismiss(key: String) -> void:
	tile_maps.erase(_members[key])
	smoothing.forget(_members[key])
	solid_contacts.end(_members[key])
	area_signals.end(_members[key])
	_members.erase(key)


func bind(id: int, node: Node2D) -> void:
	_nodes[id] = node
	if node is TerraceSolid and id != (node as TerraceSolid).body_id:
		_parts[id] = true
	space._set_node(id, node)


func release(id: int) -> void:
	if _nodes.has(id):
		_departed[id] = _nodes[id]
		_nodes.erase(id)
		space._set_node(id, null)
		settle_later()


func node_of(id: int) -> Node2D:
	var node: Variant = _nodes.get(id)
	if typeof(node) == TYPE_NIL:
		node = _departed.get(id)
	return node if is_instance_valid(node) else null


## Turns a result of the space into a hit, or null if it is empty.
func describe(found: Dictionary) -> TerraceHit:
	if found.is_empty():
		return null
	var cell: Vector3i = found.get("cell", Vector3i.ZERO)
	var hit := _new_hit(found["body"], Vector2i(cell.x, cell.y), found["tag"], found.get("dir", 0))
	if found.has("point"):
		hit.point = found["point"]
		hit.normal = NORMALS[found["face"]]
		hit.level = found.get("level", 0)
		hit.visible = found.get("visible", false)
		hit.standable = found.get("standable", false)
	return hit


## What stopped the last stride. It comes as numbers, since a Dictionary would cost more than the move. So would a new
## hit, and the last one serves again unless somebody has kept it. This repeats _new_hit to save the calls.
func describe_last_hit() -> TerraceHit:
	if _last_hit.get_reference_count() > 1:
		_last_hit = TerraceHit.new()
	var hit := _last_hit
	var id := space._last_hit_body()
	var details := space._last_hit_details()
	var node: Node2D = _nodes.get(id)
	var cell := Vector2i(details.x, details.y)
	hit.body_id = id
	hit.collider = node
	hit.cell = (node as TerraceTileMap)._get_tile_coords(id, cell) if node is TerraceTileMap else cell
	hit.tag = details.z if details.z >= 0 else Belts.game_tag(space, details.z & 0xFFFFFFFF)
	hit.dir = details.w
	hit.normal = Vector2.ZERO - NORMALS[details.w]
	return hit


func _new_hit(id: int, cell: Vector2i, tag: int, dir: int) -> TerraceHit:
	var hit := TerraceHit.new()
	var node := node_of(id)
	hit.body_id = id
	hit.collider = node
	hit.cell = (node as TerraceTileMap)._get_tile_coords(id, cell) if node is TerraceTileMap else cell
	hit.tag = tag if tag < Belts.MARK else Belts.game_tag(space, tag)
	hit.dir = dir
	hit.normal = Vector2.ZERO - NORMALS[dir]
	return hit


func set_band(node: Node2D, level: int, is_upright: bool, sub: int) -> void:
	node.z_index = TerraceSpace.band(level, is_upright, sub)
	var ancestor := node.get_parent()
	while ancestor != null and ancestor != world:
		if ancestor is TerraceBody or ancestor is TerraceTileMap:
			node.z_as_relative = false
		ancestor = ancestor.get_parent()


#region Nodes to bodies, and bodies to nodes


## Whether a change of position only says where a node is to be, and so must not push or carry.
func is_being_placed(node: Node2D) -> bool:
	return _is_shifting_world or (_unplaced_frame == _get_frame() and is_same(_unplaced, node))


## Brings every body to its node after an ancestor has moved. All are read before any moves, and solids go first,
## so that a rider under the same parent as its platform is not moved twice.
func catch_up() -> void:
	var solids := {}
	var others := {}
	for node: Node2D in _members.values():
		var is_attached := node is TerraceSensor and (node as TerraceSensor)._host_node != null
		if not is_attached and node.call(&"_is_adrift"):
			(solids if node is TerraceSolid or node is TerraceTileMap else others)[node] = node.global_position
	solids.merge(others)
	var was_delivering := _is_delivering
	_is_delivering = true
	_is_shifting_world = world.is_inside_tree() and world.global_position != world_at
	if _is_shifting_world:
		world_at = world.global_position
	for node: Variant in solids:
		if is_instance_valid(node) and node.call(&"_has_body"):
			node.call(&"_follow_node", solids[node])
	_is_shifting_world = false
	_is_delivering = was_delivering
	settle()


func show_displaced() -> void:
	var ids := space._take_displaced()
	# A solid's parts follow it as it is shown, and may displace others.
	while not ids.is_empty():
		for id in ids:
			var node: Node2D = _nodes.get(id)
			if node is TerracePushable and node._has_listener(&"pushed_by"):
				Pushes.tell(node, ids)
			if node != null:
				node._show_body()
		ids = space._take_displaced()


## Updates the nodes and emits the signals that are due. Under a handler, the signals wait until it returns.
func settle() -> void:
	show_displaced()
	if _is_delivering:
		return
	_is_delivering = true
	var count := 0
	while events.has_more() and is_instance_valid(world):
		count += 1
		if count > MOST_EVENTS:
			complain(world, "handlers keep raising new events, so the rest are dropped")
			break
		_deliver(events.take())
	events.clear()
	if space.take_overflow() and is_instance_valid(world):
		complain(world, "more than MAX_EVENTS events were waiting, so some signals were lost")
	for id: int in _departed:
		_parts.erase(id)
	_departed.clear()
	_is_delivering = false


func settle_later() -> void:
	if not _is_settle_due:
		_is_settle_due = true
		_settle_due.call_deferred()


## While a scene is getting ready its handlers may not be connected yet, so then the signals wait.
func settle_for(node: Node) -> void:
	if node.get_parent().is_node_ready() and node.is_node_ready():
		settle()
	else:
		show_displaced()
		settle_later()


func _begin_frame() -> void:
	if not _members.is_empty():
		upkeep.begin_frame(self)
		settle()
	# Godot's areas say nothing while the game is paused.
	if is_instance_valid(world) and not (world.is_inside_tree() and world.get_tree().paused):
		area_signals.tell_all()
		settle()


func _settle_due() -> void:
	upkeep.end_frame(self)
	_is_settle_due = false
	settle()


func _deliver(event: Dictionary) -> void:
	if event.has("signal"):
		_deliver_signal(event)
		return
	var body := node_of(event["body"])
	if body != null:
		match event["kind"]:
			TerraceSpace.EVENT_ENTER:
				_deliver_crossing(event, body, &"body_entered", &"area_entered", &"sensor_entered")
			TerraceSpace.EVENT_EXIT:
				_deliver_crossing(event, body, &"body_exited", &"area_exited", &"sensor_exited")
			TerraceSpace.EVENT_SQUISH:
				var direction := DIRECTIONS[event["dir"]]
				body.emit_signal(&"squished", node_of(event["pusher"]), node_of(event["blocker"]), direction)
			TerraceSpace.EVENT_LEVEL when body is TerraceBody:
				body.emit_signal(&"level_changed", event["from_level"], event["to_level"])
			TerraceSpace.EVENT_HIT when body is TerraceBody:
				_deliver_hit(event, body)
	if is_instance_valid(world):
		world.event_raised.emit(event)


func _deliver_hit(event: Dictionary, body: Node2D) -> void:
	var dir: int = event["dir"]
	# The event names no cell, but the body is still flush against it unless it has bounced away.
	var touched := space.touching(event["body"], dir) if space.contains(event["body"]) else {}
	var cell: Vector3i = touched.get("cell", Vector3i.ZERO)
	var hit := _new_hit(event["blocker"], Vector2i(cell.x, cell.y), event["tag"], dir)
	hit.impact_speed = event["speed"]
	body.emit_signal([&"hit_x", &"hit_y", &"hit_z"][DIRECTIONS[dir].abs().max_axis_index()], hit)


## Each node is looked up anew, since the first handler may free either.
func _deliver_crossing(
	event: Dictionary, body: Node2D, of_bodies: StringName, of_areas: StringName, of_sensors: StringName
) -> void:
	var sensor := node_of(event["sensor"])
	if body is TerraceSolid and _parts.has(event["body"]):
		return
	if body is TerraceTileMap:
		# A hurtbox has met sensor tiles, and hears of them with their tag as a body does.
		if sensor != null:
			sensor.emit_signal(of_sensors, body, event["tag"])
		return
	if sensor is TerraceArea:
		area_signals.note(sensor, body, event["kind"] == TerraceSpace.EVENT_ENTER)
	elif sensor is TerraceSensor:
		sensor.emit_signal(of_areas if body is TerraceSensor else of_bodies, body)
	elif sensor != null:
		sensor.emit_signal(of_bodies, body, event["tag"])
	body = node_of(event["body"])
	if body != null:
		body.emit_signal(of_sensors, node_of(event["sensor"]), event["tag"])


## A handler that came before may have freed any node that it names.
func _deliver_signal(event: Dictionary) -> void:
	var arguments := []
	for value: Variant in event["arguments"]:
		arguments.append(value if typeof(value) != TYPE_OBJECT or is_instance_valid(value) else null)
	if is_instance_valid(event["node"]):
		event["node"].callv(&"emit_signal", [event["signal"]] + arguments)


#endregion

#region Snapshots


func save(state: TerraceState) -> TerraceState:
	for tiles: TerraceTileMap in tile_maps:
		tiles._apply_edits()
	upkeep.heed_changes(self)
	if state._space != null and state._space.view() == space.view():
		state._space.world_copy(space)
	else:
		state._space = space.world_clone()
	state._space.take_events()
	state._nodes = {}
	for key: String in _orphans:
		if _is_alive(_orphans[key]):
			state._nodes[key] = _orphans[key]
	for key: String in _members:
		if _members[key]._has_body():
			# A new node may have come to an orphan's path, and then the orphan needs another key.
			if state._nodes.has(key):
				state._nodes["%s#%s" % [key, state._nodes[key]["ids"]]] = state._nodes[key]
			state._nodes[key] = _members[key]._save_node_state()
	for key: String in companions:
		state._nodes[key] = companions[key]._save_node_state()
	return state


func restore(state: TerraceState) -> bool:
	for tiles: TerraceTileMap in tile_maps:
		tiles._apply_edits()
	upkeep.heed_changes(self)
	if not space.world_copy(state._space):
		return false
	for id: int in _nodes:
		space._set_node(id, null)
	_nodes.clear()
	_parts.clear()
	_departed.clear()
	events.clear()
	area_signals.clear()
	# Each node is placed from its own state below, which also says what box it had.
	space._take_displaced()
	_orphans = state._nodes.duplicate()
	var lost: Array = []
	# Members are listed as they entered the tree, so a parent is put in its place before its children.
	for key: String in _members:
		var node: Variant = _members[key]
		if _orphans.erase(key):
			node._load_node_state(state._nodes[key])
		elif node._has_body():
			node._lose_body()
			lost.append(node)
	for key: String in companions:
		companions[key]._load_node_state(state._nodes.get(key, {}))
	_reconcile()
	_report(lost, _orphans.duplicate())
	if is_instance_valid(world):
		world.restored.emit()
	return true


func _reconcile() -> void:
	solid_contacts.clear()
	for node: Node2D in _members.values():
		if node is TerraceBody and node._body_id != 0:
			node._body_fit.reconcile()
	for node: Node2D in _members.values():
		if node is TerraceSensor and node._body_id != 0:
			solid_contacts.update(node, true)
	# A box that was inside a wall in that state stays so, or the run from there would differ.
	upkeep.leave_boxes()
	smoothing.cut(_members.values(), world.auto_step)


func can_adopt(node: Node2D, id: int, kind: int) -> bool:
	if _find_orphan(id).is_empty() or space.kind(id) != kind:
		complain(node, "orphan_id: %d is not a body of this node's kind that has lost its node" % id)
		return false
	return true


func adopt(node: TerraceBody, id: int) -> void:
	var key := _find_orphan(id)
	node._load_node_state(_orphans[key])
	node._body_fit.reconcile()
	_orphans.erase(key)
	# With the old node's key, it has this body in the earlier states too.
	if not _members.has(key):
		_members.erase(node._roster_key)
		_members[key] = node
		node._roster_key = key


func _find_orphan(id: int) -> String:
	for key: String in _orphans:
		if _orphans[key]["ids"].has(id) and space.contains(id):
			return key
	return ""


func _is_alive(node_state: Dictionary) -> bool:
	var ids: Array = node_state["ids"]
	return ids.any(space.contains)


func _report(lost: Array, orphans: Dictionary) -> void:
	for node: Variant in lost:
		if is_instance_valid(node):
			node.emit_signal(&"unbound")
	for key: String in orphans:
		for id: int in orphans[key]["ids"]:
			# A handler may have adopted a whole scene, or removed a host with its sensors.
			if is_instance_valid(world) and space.contains(id) and not _nodes.has(id):
				world.body_orphaned.emit(id, NodePath(key.get_slice("|", 1)))

#endregion
