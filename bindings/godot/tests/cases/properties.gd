extends "../case.gd"
## The generated properties, found by reflection, so that a new setting is tested as soon as it is in the table.

const KINDS := ["actor", "pushable", "solid", "sensor", "stairs"]


## Each is [the path of a property, its key, a value in its range that is not its default].
func _list(node: TerraceBody) -> Array:
	var found := []
	var holders := {"": node}
	if "terrace_settings" in node:
		holders["terrace_settings:"] = node.get(&"terrace_settings")
	for prefix: String in holders:
		for property: Dictionary in holders[prefix].get_script().get_script_property_list():
			var key: String = "KEY_" + property["name"].trim_prefix("collision_").to_upper()
			var is_actors_own: bool = node is TerraceActor and property["name"] == "velocity_z"
			# Down is for side worlds, and movement.gd tests it there.
			if ClassDB.class_has_integer_constant("TerraceSpace", key) and not is_actors_own and key != "KEY_DOWN":
				var number := ClassDB.class_get_integer_constant("TerraceSpace", key)
				found.append([prefix + property["name"], number, _other(holders[prefix], property)])
	return found


func _other(holder: Object, property: Dictionary) -> Variant:
	var value: Variant = holder.get(property["name"])
	var least: float = property["hint_string"].to_float() if property["hint"] == PROPERTY_HINT_RANGE else 0.0
	# The engine keeps 32 bits of a float.
	least = PackedFloat32Array([least])[0]
	return type_convert(least + 1 if float(value) == least else least, typeof(value))


func _in_engine(node: TerraceBody, key: int, like: Variant) -> Variant:
	var space := node.get_terrace_world().space
	var value: Variant = space.call("get_float" if like is float else "get_int", node.body_id, key)
	return type_convert(value, typeof(like))


func test_each_reaches_the_engine_and_survives_a_restore_and_a_new_parent() -> void:
	var level := world(TerraceWorld.View.LAYERED)
	var keys := {}
	for kind: String in KINDS:
		var node: TerraceBody = call(kind, 0, 0, 16, 16)
		var loose: TerraceBody = node.get_script().new()
		for row: Array in _list(node):
			var path: String = row[0]
			var default: Variant = loose.get_indexed(path)
			keys[row[1]] = true
			check(is_equal_approx(_in_engine(node, row[1], default), default))
			var before := level.save_state()
			node.set_indexed(path, row[2])
			same([path, _in_engine(node, row[1], default)], [path, row[2]])
			node.reparent(put(Node2D.new()))
			same([path, node.get_indexed(path), _in_engine(node, row[1], default)], [path, row[2], row[2]])
			level.restore_state(before)
			check(is_equal_approx(node.get_indexed(path), default))
		loose.free()
		node.free()
	# All but user data, gravity and the two that make up `velocity`.
	check(keys.size() >= 27)


func test_a_bad_setting_costs_a_new_node_only_that_setting() -> void:
	var zone := sensor(0, 0)
	var seen := record(zone.body_exited, record(zone.body_entered))
	expect_error("CLIMB must be from 0 to 256")
	var hero := actor(0, 0, 8, 8, {"climb": 999, "snap": 2, "collision_layer": 2})
	await frames()
	same([hero.body_id != 0, hero.climb, hero.snap, hero.collision_layer, seen], [true, 0, 2, 2, []])


func test_a_scenes_settings_resource_is_copied_in_any_view() -> void:
	var shared := TerraceActorSettings.new()
	shared.run_speed = 33.0
	for view: TerraceWorld.View in TerraceWorld.View.values():
		world(view)
		var hero := actor(0, 0, 8, 8, {"terrace_settings": shared})
		same(_in_engine(hero, TerraceSpace.KEY_RUN_SPEED, 0.0), 33.0)
		hero.terrace_settings.run_speed = 44.0
		hero.reparent(put(Node2D.new()))
		same([hero.terrace_settings.run_speed, shared.run_speed], [44.0, 33.0])
