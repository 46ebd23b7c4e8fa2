@icon("icons/tile_map.svg")
class_name TerraceTileMapAdapter
extends Node
## Makes the tiles of its parent, a node of the deprecated class TileMap, block Terrace bodies.
##
## The parent stays as it is, so the scripts that use it need no change. In the game, each of its layers becomes a
## [TerraceTileMap].


## The node that a game knows a collider by: for such a layer, the TileMap.
static func as_known(collider: Node2D) -> Node2D:
	var parent := collider.get_parent() if collider is TileMapLayer else null
	return parent if parent != null and parent.is_class("TileMap") and collider.owner == null else collider


func _notification(what: int) -> void:
	if what != NOTIFICATION_PARENTED:
		return
	var map := get_parent()
	if not map.is_class("TileMap"):
		push_warning("%s: it does nothing, since its parent is no TileMap. Remove it." % name)
		return
	var own_children := map.get_children()
	for layer in map.get_children(true):
		if layer is TileMapLayer and layer.get_script() == null and not own_children.has(layer):
			_convert(layer)
	# A layer that a script adds later is in the tree before it can be given its script.
	map.child_entered_tree.connect(_convert_new_layer, CONNECT_DEFERRED)


func _convert_new_layer(layer: Variant) -> void:
	if is_instance_valid(layer) and layer is TileMapLayer and layer.get_script() == null:
		if layer.get_parent() == get_parent() and not get_parent().get_children().has(layer):
			_convert(layer)


func _convert(layer: TileMapLayer) -> void:
	layer.set_script(TerraceTileMap)
	layer.set(&"teleports_when_placed", not get_parent().get(&"collision_animatable"))
	if layer.is_inside_tree():
		layer.call(&"_notification", NOTIFICATION_ENTER_TREE)
		layer.call(&"_notification", NOTIFICATION_READY)
