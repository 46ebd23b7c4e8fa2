extends RefCounted
## Finds nodes of Godot's own physics that do nothing in a Terrace game, which is what a port leaves behind.
##
## A game may use both kinds of physics side by side. So most nodes are let be while Godot has a body that moves.

const Warnings := preload("warnings.gd")

const ADVICE := {
	"TileMap": "Terrace bodies pass through a TileMap. Give it a TerraceTileMapAdapter child.",
	"TileMapLayer": "Terrace bodies pass through a TileMapLayer. Change its type to TerraceTileMap.",
	"StaticBody2D": "Terrace bodies pass through a StaticBody2D. Make it a TerraceSolid.",
	"Area2D": "An Area2D sees no Terrace body. Make it a TerraceArea.",
	"RayCast2D": "A RayCast2D sees no Terrace body. Make it a TerraceRayCast.",
	"ShapeCast2D": "A ShapeCast2D sees no Terrace body. Make it a TerraceBoxCast.",
}
const RIGID_BODY_ADVICE := "A RigidBody2D passes through every Terrace body. Make it a TerracePushable."

var _world: TerraceWorld
## The world, or the viewport of a default world. It is null until the world has a body that moves.
var _scope: Node
var _new_nodes := []
var _last_mover_seen: Node
var _last_wall_seen: Node


static func _get_advice(node: Node) -> String:
	var counts := true
	if node is TerraceTileMap:
		counts = false
	elif node.is_class("TileMap") or node is TileMapLayer:
		var tiles: TileSet = node.get(&"tile_set")
		counts = tiles != null and tiles.get_physics_layers_count() > 0 and _has_colliding_tile(node)
	elif node is Area2D:
		counts = not node.get_signal_connection_list(&"body_entered").is_empty()
	elif node is RayCast2D or node is ShapeCast2D:
		counts = node.get(&"collide_with_bodies")
	for title: String in ADVICE:
		if counts and node.is_class(title):
			return ADVICE[title]
	return ""


static func _has_colliding_tile(map: Node) -> bool:
	var layers := [map] if map is TileMapLayer else map.find_children("*", "TileMapLayer", false, false)
	for layer: TileMapLayer in layers:
		if layer is TerraceTileMap or not (layer.enabled and layer.collision_enabled):
			continue
		for cell in layer.get_used_cells():
			var data := layer.get_cell_tile_data(cell)
			for physics_layer in layer.tile_set.get_physics_layers_count() if data != null else 0:
				if data.get_collision_polygons_count(physics_layer) > 0:
					return true
	return false


func _init(world: TerraceWorld) -> void:
	_world = world


## Looks through the scene of a body that moves, and at every node that is added from now on.
func start(mover: Node) -> void:
	if _scope == null:
		_scope = mover.get_viewport() if _world._is_default_world else _world
		mover.get_tree().node_added.connect(_note)
		for node in _scope.find_children("*", "Node2D", true, false):
			_note(node)


func _note(node: Node) -> void:
	if node is CollisionObject2D or node is TileMapLayer or node is RayCast2D or node is ShapeCast2D:
		if _new_nodes.is_empty():
			_look.call_deferred()
		# A TileMap keeps its layers as hidden children.
		_new_nodes.append(node.get_parent() if node.get_parent().is_class("TileMap") else node)


func _look() -> void:
	var nodes := _new_nodes.filter(_is_in_scope)
	_new_nodes = []
	var moves := func(node: Node2D) -> bool: return node is TerraceMovable
	if nodes.is_empty() or not _world._get_roster().list_members().any(moves):
		return
	var is_mixed := _has_godot_mover()
	var is_rigid := func(node: Node) -> bool: return node is RigidBody2D and node.collision_mask != 0
	var lacks_walls := nodes.any(is_rigid) and _has_only_terraces_walls()
	for node: Node in nodes:
		var advice := "" if is_mixed and not node.is_class("TileMap") else _get_advice(node)
		if lacks_walls and is_rigid.call(node):
			advice = RIGID_BODY_ADVICE
		if advice != "":
			Warnings.warn(node, advice)


func _is_in_scope(node: Variant) -> bool:
	if not (is_instance_valid(node) and is_instance_valid(_scope) and is_instance_valid(_world)):
		return false
	var ancestor: Node = node
	while ancestor != null and not (ancestor is TerraceWorld or ancestor is Viewport):
		ancestor = ancestor.get_parent()
	return ancestor == _scope and node.is_inside_tree()


## A game that has a wall of Godot's has chosen to use both.
func _has_only_terraces_walls() -> bool:
	if is_instance_valid(_last_wall_seen):
		return false
	for node in _scope.get_viewport().find_children("*", "StaticBody2D", true, false):
		_last_wall_seen = node
		return false
	return _world._get_roster().list_members().any(func(node: Node2D) -> bool: return node is TerraceSolid)


func _has_godot_mover() -> bool:
	if is_instance_valid(_last_mover_seen):
		return true
	for title: String in ["CharacterBody2D", "RigidBody2D"]:
		for node in _scope.get_viewport().find_children("*", title, true, false):
			_last_mover_seen = node
			return true
	return false
