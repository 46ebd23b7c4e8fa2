@tool
@icon("icons/sensor.svg")
class_name TerraceSensor
extends TerraceSensorProperties
## A box that blocks nothing, and reports the bodies that enter and leave it.
##
## [TerraceArea] is the one that acts as an [Area2D]. This one's signals come during the move that causes them, and
## even the fastest body cannot skip it. Under an actor, pushable or solid it is attached: it moves with that host,
## starts at the host's height and does not see it.

## An actor or pushable on a layer in [member TerraceBodyProperties.collision_mask] entered. With
## [member TerraceSensorProperties.sees_solids] it may be a solid, and with [member sees_solid_tiles] a tile map.
signal body_entered(body: Node2D)
## The end of [signal body_entered], also when either node leaves the tree.
signal body_exited(body: Node2D)
## Another sensor on a layer in the mask entered. Sensors do not look for each other until the physics frame after
## this is connected, or until [member TerraceSensorSettings.sees_sensors] is on. Two with one host never do.
signal area_entered(area: Node2D)
## The end of [signal area_entered].
signal area_exited(area: Node2D)

## Whether it sees anything. Turning it off ends its overlaps, with their signals.
@export var monitoring := true:
	set(value):
		monitoring = value
		_body_fit.update_engine()
## Whether other sensors see it.
@export var monitorable := true:
	set(value):
		monitorable = value
		_body_fit.update_engine()
## Whether it reports a [TerraceTileMap] whose solid or one-way tiles it overlaps. It looks once a physics frame.
@export var sees_solid_tiles := false:
	set(value):
		sees_solid_tiles = value
		if _body_id != 0:
			_on_body_taken()
			_body_roster.solid_contacts.update(self)
			_body_roster.settle_later()

var _host_node: TerraceBody
## From the host's node to this one, when the two bodies were last known to agree with them.
var _offset_from_host := Vector2(NAN, NAN)


## The bodies that are inside now, in the order in which they were made, and then any tile maps and shaped solids.
func get_overlapping_bodies() -> Array[Node2D]:
	var inside: Array[Node2D] = []
	for id in _list_sensor_contents(false):
		var node := _body_roster.node_of(id)
		if node is TerraceBody and (node as TerraceBody).body_id == id:
			inside.append(node)
	if _body_id != 0:
		inside.append_array(_body_roster.solid_contacts.list(self).map(TerraceTileMapAdapter.as_known))
	return inside


## Whether any body is inside.
func has_overlapping_bodies() -> bool:
	return not _list_sensor_contents(false).is_empty() or not get_overlapping_bodies().is_empty()


## Whether this node's body is inside.
func overlaps_body(body: Node2D) -> bool:
	return get_overlapping_bodies().has(body)


## The other sensors that are inside now, in the order in which they were made.
func get_overlapping_areas() -> Array[TerraceSensor]:
	var inside: Array[TerraceSensor] = []
	for id in _list_sensor_contents(true):
		if _body_roster.node_of(id) != null:
			inside.append(_body_roster.node_of(id))
	return inside


## Whether any other sensor is inside.
func has_overlapping_areas() -> bool:
	return not _list_sensor_contents(true).is_empty()


## Whether this sensor is inside.
func overlaps_area(area: Node2D) -> bool:
	return area is TerraceSensor and get_overlapping_areas().has(area)


func _list_sensor_contents(wants_sensors: bool) -> Array[int]:
	var ids: Array[int] = []
	if _body_id == 0 or not _is_ready_to_move():
		return ids
	_body_fit.heed_axes()
	if wants_sensors and _body_space.get_int(_body_id, TerraceSpace.KEY_SEES_SENSORS) == 0:
		_body_space.set_int(_body_id, TerraceSpace.KEY_SEES_SENSORS, 1)
		_body_roster.settle_later()
	elif not wants_sensors and (sees_solid_tiles or sees_solids):
		_body_roster.solid_contacts.update(self)
		_body_roster.settle_later()
	for item in _body_space.sensor_contents(_body_id):
		var kind := _body_space.kind(item["body"])
		if kind != TerraceSpace.KIND_GRID and (kind == TerraceSpace.KIND_SENSOR) == wants_sensors:
			ids.append(item["body"])
	return ids


func _get_body_kind() -> int:
	return TerraceSpace.KIND_SENSOR


func _join_world() -> void:
	_host_node = _TerraceBox.host_of(self)
	super()


func _new_body(definition: Dictionary) -> int:
	if _host_node != null and _body_space.contains(_host_node.body_id):
		definition["host"] = _host_node.body_id
		definition["min"].z = _body_space.position(_host_node.body_id).z
	return super(definition)


func _add_engine_overrides(overrides: Dictionary) -> void:
	if not monitoring:
		overrides[TerraceSpace.KEY_MASK] = 0
	if not monitorable:
		overrides[TerraceSpace.KEY_LAYER] = 0


func _on_body_taken() -> void:
	super()
	_offset_from_host = Vector2(NAN, NAN)
	_body_space._watch_signals(self, _body_id, sees_solid_tiles)


func _show_height() -> void:
	if _host_node == null:
		super()


func _heed_position() -> void:
	if _host_node != null:
		_host_node._heed_ancestors()
	if _body_id != 0:
		if is_instance_valid(_host_node) and _offset_from_host.is_finite():
			_placed_at = _host_node._placed_at + _offset_from_host
		_body_fit.heed_axes()
	super()
	if is_instance_valid(self) and is_instance_valid(_host_node):
		_offset_from_host = _placed_at - _host_node._placed_at


func _heed_ancestors() -> void:
	if _host_node == null:
		if _body_id != 0:
			_body_fit.heed_axes()
		super()
	elif get_global_position() - _host_node._placed_at == _offset_from_host:
		# The host has moved, and the engine has brought the sensor along. Being told of that costs more than the move,
		# so the host's own child stops listening. The host tells it of a turn.
		_placed_at = get_global_position()
		set_notify_transform(get_parent() != _host_node)
	else:
		_heed_position()


func _heed_turn_of_host() -> void:
	if _body_id != 0:
		_heed_position()


func _save_node_state() -> Dictionary:
	var state := super()
	state["monitoring"] = monitoring
	state["monitorable"] = monitorable
	return state


func _load_node_state(state: Dictionary) -> void:
	# Until it has the restored body, there is none to tell of these.
	_body_id = 0
	monitoring = state.get("monitoring", true)
	monitorable = state.get("monitorable", true)
	super(state)
