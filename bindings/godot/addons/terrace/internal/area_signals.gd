extends RefCounted
## Holds back the signals of each TerraceArea until the next physics frame. An enter and an exit that undo each other by
## then are never told, so a bullet does not meet what lies where it was before a script placed it.

const TerraceEventQueue := preload("event_queue.gd")

## Whether it is an enter, by the instance ids of the area and of the other node. The oldest is first.
var _untold := {}
var _events: TerraceEventQueue


func _init(events: TerraceEventQueue) -> void:
	_events = events


func note(area: TerraceArea, other: Node2D, is_enter: bool) -> void:
	var pair := [area.get_instance_id(), other.get_instance_id()]
	if _untold.erase(pair):
		return
	if is_enter or (area.get_terrace_world() != null and other.call(&"get_terrace_world") != null):
		_untold[pair] = is_enter
	else:
		_tell(pair, false)


func tell_all() -> void:
	for pair: Array in _untold:
		_tell(pair, _untold[pair])
	_untold.clear()


## Tells the exits of a node that is leaving the tree now, since it may be freed by the next frame.
func end(node: Node2D) -> void:
	for pair: Array in _untold.keys():
		if not _untold[pair] and node.get_instance_id() in pair:
			_untold.erase(pair)
			_tell(pair, false)


func clear() -> void:
	_untold.clear()


## What an area has yet to tell, by the other nodes' keys in the roster.
func save(area: TerraceArea) -> Dictionary:
	var saved := {}
	for pair: Array in _untold:
		if pair[0] == area.get_instance_id() and is_instance_id_valid(pair[1]):
			saved[instance_from_id(pair[1]).get(&"_roster_key")] = _untold[pair]
	return saved


func _tell(pair: Array, is_enter: bool) -> void:
	var area := instance_from_id(pair[0]) as Node2D
	var other := instance_from_id(pair[1]) as Node2D
	if area == null or other == null:
		return
	if other is TerraceSensor:
		_events.add_signal(area, &"area_entered" if is_enter else &"area_exited", [other])
	else:
		var known := TerraceTileMapAdapter.as_known(other)
		_events.add_signal(area, &"body_entered" if is_enter else &"body_exited", [known])
