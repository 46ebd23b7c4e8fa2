@tool
@icon("icons/sensor.svg")
class_name TerraceSensor
extends TerraceSensorProperties
## A box that blocks nothing, and reports the bodies that enter and leave it.
##
## It takes the place of [Area2D]. Its signals come during the move that causes them, and even the fastest body
## cannot skip it. Under an actor, pushable or solid it is attached: it moves with that host, starts at the
## host's height and does not see it.

## An actor or pushable on a layer in [member TerraceBodyProperties.collision_mask] entered. With
## [member TerraceSensorSettings.sees_sensors] it may also be another sensor, or a tile map that has sensor tiles.
signal body_entered(body: Node2D)
## The end of [signal body_entered], also when either node leaves the tree.
signal body_exited(body: Node2D)

var _host_node: TerraceBody


## The nodes that are inside now, in the order in which their bodies were made.
func get_overlapping_bodies() -> Array[Node2D]:
	var inside: Array[Node2D] = []
	if _body_id != 0 and _is_ready_to_move():
		for item in _body_space.sensor_contents(_body_id):
			var node := _body_roster.node_of(item["body"])
			if node != null:
				inside.append(node)
	return inside


## Whether any body is inside.
func has_overlapping_bodies() -> bool:
	return _body_id != 0 and _is_ready_to_move() and not _body_space.sensor_contents(_body_id).is_empty()


## Whether this node's body is inside.
func overlaps_body(body: Node2D) -> bool:
	return get_overlapping_bodies().has(body)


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


func _show_height() -> void:
	if _host_node == null:
		super()


func _heed_position() -> void:
	if _host_node != null:
		_host_node._heed_ancestors()
	super()


func _heed_ancestors() -> void:
	if _host_node == null:
		super()
		return
	_heed_position()
	if _shape_box.has_area():
		fit_to_shape()
