extends "../case.gd"
## What users save must load for ever. So the scene may gain lines, but it and the snapshot never change any.

const SCENE := preload("../every_property.tscn")
## The keys that the header gives to the actor's settings, and their values in the scene.
const ACTOR_SETTINGS := {
	1: 3, 3: 2, 4: 5, 6: 15, 7: 1, 9: 1, 10: 1, 11: 4, 12: 5, 13: 1, 14: 6, 15: 7, 16: 8, 17: 9, 18: 10, 19: 11,
	20: 0, 21: 2, 22: 1, 29: 12,
}


func test_a_saved_scene_keeps_every_property() -> void:
	var level := put(SCENE.instantiate())
	var state := SCENE.get_state()
	var saved := {}
	for index in state.get_node_count():
		var node := level.get_node(state.get_node_path(index))
		for at in state.get_node_property_count(index):
			var property := state.get_node_property_name(index, at)
			var value: Variant = state.get_node_property_value(index, at)
			same([property, node.get(property)], [property, node.get_node(value) if value is NodePath else value])
			saved[String(property)] = true
	for node: Node in [level] + level.get_children():
		for property in (node.get_script() as Script).get_script_property_list():
			# The scene is of the first release, which had no such resource.
			if property["usage"] & PROPERTY_USAGE_STORAGE and property["name"] != "terrace_settings":
				same([property["name"], saved.has(property["name"])], [property["name"], true])


func test_the_properties_reach_the_engine() -> void:
	var level: TerraceWorld = put(SCENE.instantiate())
	var id: int = level.get_node("Actor").get(&"body_id")
	for key: int in ACTOR_SETTINGS:
		same([key, level.space.get_int(id, key)], [key, ACTOR_SETTINGS[key]])
	same(level.space.bounds(id), {"min": Vector3i(-6, -14, 48), "size": Vector3i(13, 14, 23)})
	same(level.space.get_float(level.get_node("Pushable").get(&"body_id"), TerraceSpace.KEY_GRAVITY), 490.0)
	same(level.space.bounds(level.get_node("Stairs").get(&"body_id"))["size"].z, 3 * 24 - 1)


## It was saved with the actor put at (100, 50) and given the velocity (7, 8), and the empty layer put at (3, 4).
func test_a_snapshot_of_the_first_release_restores() -> void:
	var level: TerraceWorld = put(SCENE.instantiate())
	check(level.restore_snapshot(FileAccess.get_file_as_bytes("res://tests/format-1.snapshot")))
	var hero: TerraceActor = level.get_node("Actor")
	same([hero.position, hero.velocity, hero.level], [Vector2(100, 50), Vector2(7, 8), 2])
	same(level.get_node("Tiles").get(&"position"), Vector2(3, 4))
