@tool
extends RefCounted
## Which of Terrace's classes takes the place of which of Godot's, and how their members differ.

## By Godot's class: Terrace's, and its file.
const COUNTERPARTS := {
	"CharacterBody2D": ["TerraceCharacter", "character.gd"],
	"StaticBody2D": ["TerraceSolid", "solid.gd"],
	"AnimatableBody2D": ["TerraceSolid", "solid.gd"],
	"RigidBody2D": ["TerracePushable", "pushable.gd"],
	"Area2D": ["TerraceArea", "area.gd"],
	"RayCast2D": ["TerraceRayCast", "ray_cast.gd"],
	"ShapeCast2D": ["TerraceBoxCast", "box_cast.gd"],
	"TileMapLayer": ["TerraceTileMap", "tile_map.gd"],
	"PhysicsBody2D": ["TerraceBody", "body.gd"],
	"CollisionObject2D": ["TerraceBody", "body.gd"],
	"KinematicCollision2D": ["TerraceCollision", "collision.gd"],
}
## Properties that Terrace has no use for, with their defaults. A script that uses one is given a plain variable.
const IDLE := {
	"sync_to_physics": "true",
	"collision_priority": "1.0",
	"input_pickable": "false",
	"priority": "0",
	"gravity": "980.0",
	"gravity_direction": "Vector2.DOWN",
}
## What every script may declare, though no class lists it.
const UNLISTED := ["_init", "_notification", "_validate_property"]

var _members := {}
var _engine_names := {}


static func locate(file: String) -> String:
	return "res://addons/terrace/" + file


## The names that a class of Godot's has and its counterpart lacks, as keys.
func list_lost(type: String) -> Dictionary:
	return _difference(type, true)


## The names that the counterpart adds, as keys. A script cannot declare them.
func list_gained(type: String) -> Dictionary:
	return _difference(type, false)


## Whether any class or built-in type of Godot's has a member of this name.
func is_engine_name(name: String) -> bool:
	if _engine_names.is_empty():
		_engine_names = {"size": true, "resize": true, "z": true}
		for type in ClassDB.get_class_list():
			if not type.begins_with("Terrace") and not type.contains("Server") and not type.begins_with("Editor"):
				_engine_names.merge(_list_native(type, true))
	return _engine_names.has(name)


func _difference(type: String, is_of_godot: bool) -> Dictionary:
	if not _members.has(type):
		var own := _list_native(type, false)
		var other := _list_scripted(load(locate(COUNTERPARTS[type][1])))
		_members[type] = [_without(other, own), _without(own, other)]
	return _members[type][int(is_of_godot)]


func _without(names: Dictionary, others: Dictionary) -> Dictionary:
	var left := names.duplicate()
	for name: String in others:
		left.erase(name)
	return left


func _list_native(type: String, skips_bases: bool) -> Dictionary:
	var entries := ClassDB.class_get_method_list(type, skips_bases) + ClassDB.class_get_signal_list(type, skips_bases)
	var names := _name(entries + ClassDB.class_get_property_list(type, skips_bases))
	for name: String in Array(ClassDB.class_get_integer_constant_list(type, skips_bases)) + UNLISTED:
		names[name] = true
	return names


func _list_scripted(script: Script) -> Dictionary:
	var names := _list_native(script.get_instance_base_type(), false)
	names.merge(
		_name(script.get_script_method_list() + script.get_script_signal_list() + script.get_script_property_list())
	)
	while script != null:
		for name: String in script.get_script_constant_map():
			names[name] = true
		script = script.get_base_script()
	names.erase("_static_init")
	return names


func _name(entries: Array[Dictionary]) -> Dictionary:
	var names := {}
	for entry in entries:
		if not entry.get("usage", 0) & (PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP | PROPERTY_USAGE_CATEGORY):
			names[String(entry["name"])] = true
	return names
