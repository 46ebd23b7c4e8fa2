@tool
@icon("icons/sensor.svg")
class_name TerraceArea
extends TerraceSensor
## A sensor with the names, the defaults and the timing of [Area2D].
##
## It sees solids and tiles as well as what moves, and with no shape or [member TerraceBody.size] it sees nothing. Its
## signals come at the start of the next physics frame, and tell only of what is different by then. So a handler never
## runs in the middle of another script's move, or before a script that has just added the node has set it up. For
## signals that come at once, and that no body is fast enough to skip, use [TerraceSensor].


func _validate_property(property: Dictionary) -> void:
	if property["name"] in ["sees_solids", "sees_solid_tiles"]:
		property["usage"] = PROPERTY_USAGE_NONE


## Sets [member TerraceSensor.monitoring].
func set_monitoring(value: bool) -> void:
	monitoring = value


## Returns [member TerraceSensor.monitoring].
func is_monitoring() -> bool:
	return monitoring


## Sets [member TerraceSensor.monitorable].
func set_monitorable(value: bool) -> void:
	monitorable = value


## Returns [member TerraceSensor.monitorable].
func is_monitorable() -> bool:
	return monitorable


## Sets [member TerraceBodyProperties.collision_layer].
func set_collision_layer(value: int) -> void:
	collision_layer = value


## Returns [member TerraceBodyProperties.collision_layer].
func get_collision_layer() -> int:
	return collision_layer


## Sets [member TerraceBodyProperties.collision_mask].
func set_collision_mask(value: int) -> void:
	collision_mask = value


## Returns [member TerraceBodyProperties.collision_mask].
func get_collision_mask() -> int:
	return collision_mask


## This is not in _init, which a game's script would replace.
func _join_world() -> void:
	sees_solids = true
	sees_solid_tiles = true
	_body_fit.has_had_shapes = true
	super()


func _save_node_state() -> Dictionary:
	var state := super()
	state["untold"] = _body_roster.area_signals.save(self)
	return state


func _load_node_state(state: Dictionary) -> void:
	super(state)
	var untold: Dictionary = state.get("untold", {})
	for key: String in untold:
		if _body_roster._members.has(key):
			_body_roster.area_signals.note(self, _body_roster._members[key], untold[key])
