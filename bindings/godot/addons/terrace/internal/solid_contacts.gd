extends RefCounted
## Which sensors overlap which tile maps, and which solids that are more than a box.
##
## The engine raises no events for a grid's solid cells. So these are compared once a physics frame, as Godot does.

const TerraceAreaSignals := preload("area_signals.gd")
const TerraceEventQueue := preload("event_queue.gd")

## For each sensor, its solids and tile maps.
var _inside := {}
var _events: TerraceEventQueue
var _area_signals: TerraceAreaSignals


func _init(events: TerraceEventQueue, area_signals: TerraceAreaSignals) -> void:
	_events = events
	_area_signals = area_signals


func list(sensor: TerraceSensor) -> Array:
	return _inside.get(sensor, [])


## After a restore it only takes note, and is silent.
func update(sensor: TerraceSensor, is_silent := false) -> void:
	var now := []
	for id in sensor._body_space._list_solids_in(sensor):
		var node := sensor._body_roster.node_of(id)
		var is_part := node is TerraceSolid and id != (node as TerraceSolid).body_id and node != sensor._host_node
		if (sensor.sees_solids if is_part else sensor.sees_solid_tiles and node is TerraceTileMap) and not node in now:
			now.append(node)
	if not is_silent:
		_change(sensor, now)
	elif not now.is_empty():
		_inside[sensor] = now


## Ends the contacts of any node that leaves the tree.
func end(node: Node2D) -> void:
	if _inside.has(node):
		_change(node, [])
	elif node is TerraceSolid or node is TerraceTileMap:
		for sensor: TerraceSensor in _inside.keys():
			if node in _inside[sensor]:
				_change(sensor, _inside[sensor].filter(func(other: Node2D) -> bool: return other != node))


func clear() -> void:
	_inside.clear()


func _change(sensor: TerraceSensor, now: Array) -> void:
	var before := list(sensor)
	for node: Node2D in before:
		if not node in now:
			_tell(sensor, node, &"body_exited", &"sensor_exited")
	for node: Node2D in now:
		if not node in before:
			_tell(sensor, node, &"body_entered", &"sensor_entered")
	if now.is_empty():
		_inside.erase(sensor)
	else:
		_inside[sensor] = now


func _tell(sensor: TerraceSensor, node: Node2D, of_sensor: StringName, of_solid: StringName) -> void:
	if sensor is TerraceArea:
		_area_signals.note(sensor, node, of_sensor == &"body_entered")
	else:
		_events.add_signal(sensor, of_sensor, [TerraceTileMapAdapter.as_known(node)])
	if node is TerraceSolid:
		_events.add_signal(node, of_solid, [sensor, sensor.collision_tag])
