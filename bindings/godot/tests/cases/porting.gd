extends "../case.gd"
## The conversion, on files such as games have. The whole games of tests/games are converted in the editor.

const Conversion := preload("res://addons/terrace/porting/conversion.gd")
const HEAD := "[gd_scene format=3]\n\n"

var _folder := "user://porting_%d" % OS.get_process_id()


func _enter_tree() -> void:
	DirAccess.make_dir_recursive_absolute(_folder)


func _exit_tree() -> void:
	super()
	for file in DirAccess.get_files_at(_folder):
		DirAccess.remove_absolute(_folder.path_join(file))
	DirAccess.remove_absolute(_folder)


## Writes files, and converts from the first.
func _convert(files: Dictionary) -> Conversion:
	for file: String in files:
		FileAccess.open(_folder.path_join(file), FileAccess.WRITE).store_string(files[file])
	var conversion := Conversion.new([_folder.path_join(files.keys()[0])], _folder)
	check(conversion.apply())
	return conversion


func _read(file: String) -> String:
	return FileAccess.get_file_as_string(_folder.path_join(file))


func _open(file: String) -> Node:
	var scene: PackedScene = ResourceLoader.load(_folder.path_join(file), "", ResourceLoader.CACHE_MODE_IGNORE_DEEP)
	return put(scene.instantiate())


func _uses(files: Array) -> String:
	var text := HEAD
	for file: String in files:
		var type := "PackedScene" if file.ends_with("tscn") else "Script"
		text += '[ext_resource type="%s" path="%s" id="%s"]\n' % [type, file, file.get_basename()]
	return text + "\n"


## A scene of one node with a script.
func _one(type: String, script: String, more := "") -> String:
	return (
		_uses([script])
		+ '[node name="It" type="%s"]\n%sscript = ExtResource("%s")\n' % [type, more, script.get_basename()]
	)


func _is_noted(conversion: Conversion, words: Array) -> bool:
	return conversion.notes.any(
		func(note: String) -> bool: return words.all(func(word: String) -> bool: return word in note)
	)


func test_every_type_keeps_its_name_layers_and_settings() -> void:
	var text := (
		HEAD + '[sub_resource type="CapsuleShape2D" id="1"]\nradius = 12.0\n\n[node name="Level" type="Node2D"]\n'
	)
	var types := {
		"CharacterBody2D": TerraceCharacter,
		"StaticBody2D": TerraceSolid,
		"AnimatableBody2D": TerraceSolid,
		"RigidBody2D": TerracePushable,
		"Area2D": TerraceArea,
		"RayCast2D": TerraceRayCast,
		"ShapeCast2D": TerraceBoxCast,
	}
	var more := {"CharacterBody2D": "floor_snap_length = 7.0\n", "ShapeCast2D": 'shape = SubResource("1")\n'}
	for type: String in types:
		text += (
			'\n[node name="%s" type="%s" parent="." groups=["a"]]\ncollision_mask = 6\n' % [type, type]
			+ more.get(type, "")
		)
		if not "Cast" in type:
			text += '\n[node name="Shape" type="CollisionShape2D" parent="%s"]\nshape = SubResource("1")\n' % type
	var conversion := _convert({"level.tscn": text})
	var level := _open("level.tscn")
	for type: String in types:
		var node := level.get_node(type)
		same([node.get_script(), node.get(&"collision_mask"), node.is_in_group("a")], [types[type], 6, true])
	var hero: TerraceCharacter = level.get_node("CharacterBody2D")
	same([hero.floor_snap_length, hero.climb, hero.blocks, level.get_node("Area2D").sees_solids], [7.0, 3, true, true])
	for type: String in ["StaticBody2D", "AnimatableBody2D"]:
		same(level.get_node(type).teleports_when_placed, type == "StaticBody2D")
	same(conversion.notes.size(), 1)
	same(Conversion.new([_folder.path_join("level.tscn")], _folder).list_files().size(), 0)


func test_types_change_in_code_but_not_in_paths_strings_or_comments() -> void:
	var source := """class_name Hero extends CharacterBody2D # a CharacterBody2D
@onready var ray := $RayCast2D as RayCast2D
@onready var area: Area2D = get_node("Area2D") if $"Area2D/Area2D" else %Area2D
var all: Array[StaticBody2D] = [StaticBody2D.new(), $Path/Area2D, 7 % 2]
var mode: CharacterBody2D.MotionMode = CharacterBody2D.MOTION_MODE_FLOATING
var text = '''
extends Area2D'''
func hit(c: KinematicCollision2D, tiles: TileMapLayer) -> bool: return c.get_collider() is PhysicsBody2D
"""
	_convert({"hero.tscn": _one("CharacterBody2D", "hero.gd"), "hero.gd": source})
	var wanted := """class_name Hero extends TerraceCharacter # a CharacterBody2D
@onready var ray := $RayCast2D as TerraceRayCast
@onready var area: TerraceSensor = get_node("Area2D") if $"Area2D/Area2D" else %Area2D
var all: Array[TerraceSolid] = [TerraceSolid.new(), $Path/Area2D, 7 % 2]
var mode: CharacterBody2D.MotionMode = CharacterBody2D.MOTION_MODE_FLOATING
var text = '''
extends Area2D'''
func hit(c: TerraceCollision, tiles: TileMapLayer) -> bool: return c.get_collider() is TerraceBody
"""
	same(_read("hero.gd"), wanted)


func test_instances_inherited_scenes_and_other_levels_come_along() -> void:
	var instance := '[node name="Level" type="Node2D"]\n\n[node name="Bat" parent="." instance=ExtResource("bat")]\n'
	var wall := '\n[node name="Wall" type="StaticBody2D" parent="."]\n'
	var conversion := _convert(
		{
			"level.tscn": _uses(["bat.tscn"]) + instance + "collision_layer = 8\nsize = 5\n",
			"bat.tscn":
			(
				_uses(["enemy.tscn", "bat.gd"])
				+ '[node name="Bat" instance=ExtResource("enemy")]\nscript = ExtResource("bat")\n'
			),
			"enemy.tscn": _one("CharacterBody2D", "enemy.gd", "collision_mask = 3\n"),
			"enemy.gd": "extends CharacterBody2D\n@export var size := 1\n",
			"bat.gd": 'extends "enemy.gd"\nfunc weigh() -> int: return size * [1, 2].size()\n',
			"level_2.tscn": _uses(["bat.tscn"]) + instance + wall,
			"other.tscn": HEAD + '[node name="Level" type="Node2D"]\n' + wall,
		}
	)
	var bat: TerraceCharacter = _open("level.tscn").get_node("Bat")
	same([bat.collision_layer, bat.collision_mask, bat.call(&"weigh"), bat.size], [8, 3, 10, Vector2i(16, 16)])
	same(["StaticBody2D" in _read("level_2.tscn"), "StaticBody2D" in _read("other.tscn")], [false, true])
	check(_is_noted(conversion, ["other.tscn", "left as it is"]))


func test_a_member_that_clashes_is_renamed_wherever_it_is_meant() -> void:
	var tracks := """[sub_resource type="Animation" id="a"]
tracks/0/path = NodePath("Hero:offset:x")
tracks/1/path = NodePath("Sprite:offset")
tracks/2/path = NodePath("Hero")
tracks/2/keys = {
"values": [{
"method": &"move"
}]
}

"""
	var nodes := """[node name="Level" type="Node2D"]
script = ExtResource("level")

[node name="Hero" parent="." instance=ExtResource("hero")]
offset = Vector2(1, 2)

[node name="Sprite" type="Sprite2D" parent="."]
offset = Vector2(3, 4)

[node name="Player" type="AnimationPlayer" parent="."]

[connection signal="squished" from="Hero" to="Hero" method="move"]
"""
	var members := """signal own_squished
var own_level
@export var own_offset: Vector2
func own_move(): self.own_offset = $S.offset
"""
	var uses := """extends Node2D
@onready var it = $Hero
@onready var picture: Sprite2D = $Sprite
var level = 3
func go(body, thing):
	it.offset = picture.offset
	if body.has_method("move"): body.move()
	$Hero.level = level + self.level
	thing.offset = 1
"""
	var conversion := _convert(
		{
			"level.tscn": _uses(["hero.tscn", "level.gd"]) + tracks + nodes,
			"level.gd": uses,
			"hero.tscn": _one("CharacterBody2D", "hero.gd"),
			"hero.gd": "extends CharacterBody2D\n" + members.replace("own_", ""),
		}
	)
	same(_read("hero.gd"), "extends TerraceCharacter\n" + members)
	var wanted := uses.replace("it.offset", "it.own_offset").replace("move", "own_move").replace(
		"Hero.level", "Hero.own_level"
	)
	same(_read("level.gd"), wanted)
	wanted = (tracks + nodes).replace("Hero:offset", "Hero:own_offset").replace('"move"', '"own_move"')
	wanted = wanted.replace("offset = Vector2(1", "own_offset = Vector2(1").replace("squished", "own_squished")
	same(_read("level.tscn"), _uses(["hero.tscn", "level.gd"]) + wanted)
	check(_is_noted(conversion, ["level.gd, line 9", "own_offset"]))


func test_built_in_scripts_and_scripts_of_a_base_class_are_converted() -> void:
	var text := r"""[sub_resource type="GDScript" id="code"]
script/source = "extends Area2D
var text := \"a\\n
[node name=b]\".length()
func fall() -> float: return gravity
"

[node name="Level" type="Node2D"]

[node name="Coin" type="Area2D" parent="."]
gravity = 5.0
script = SubResource("code")

[node name="Door" type="StaticBody2D" parent="."]
script = ExtResource("door")
"""
	_convert({"level.tscn": _uses(["door.gd"]) + text, "door.gd": "extends Node2D\n"})
	var level := _open("level.tscn")
	same([level.get_node("Coin") is TerraceSensor, level.get_node("Door") is TerraceSolid], [true, true])
	same([level.get_node("Coin").call(&"fall"), level.get_node("Coin").get(&"text")], [5.0, 16])


func test_what_cannot_be_carried_over_is_listed() -> void:
	var nodes := """[node name="Level" type="Node2D"]
script = ExtResource("level")

[node name="Ball" parent="." instance=ExtResource("ball")]

[node name="Button" type="Area2D" parent="."]

[node name="Sharp" type="CharacterBody2D" parent="."]
script = ExtResource("Sharp")

[node name="Wind" type="Area2D" parent="."]
gravity_space_override = 3

[node name="A" type="CollisionShape2D" parent="Wind"]

[node name="B" type="CollisionShape2D" parent="Wind"]

[node name="Pin" type="PinJoint2D" parent="."]

[node name="Old" parent="." instance=ExtResource("old")]

[connection signal="input_event" from="Button" to="." method="click"]
[connection signal="body_shape_entered" from="Wind" to="." method="blow"]
"""
	var script := """extends Node2D
@onready var button: Area2D = $Button
func look(): return get_world_2d().direct_space_state
"""
	var conversion := _convert(
		{
			"level.tscn": _uses(["ball.tscn", "level.gd", "Sharp.cs", "old.scn"]) + nodes,
			"level.gd": script,
			"ball.tscn": _one("RigidBody2D", "ball.gd"),
			"ball.gd": "extends RigidBody2D\nfunc kick(): apply_impulse(Vector2.UP)\n",
		}
	)
	for words: Array in [
		["ball.tscn", "stays a RigidBody2D", "apply_impulse"],
		["Button", "mouse"],
		["Sharp", "not a GDScript"],
		["Wind", "gravity_space_override"],
		["Wind", "one box"],
		["Wind", "body_shape_entered"],
		["Pin", "joint"],
		["old.scn", ".tscn"],
		["level.gd, line 3", "intersect_"],
	]:
		same([words, _is_noted(conversion, words)], [words, true])
	same(conversion.notes.size(), 9)
	same(Array(conversion.list_files()), [_folder.path_join("level.tscn")])


func test_a_rigid_body_that_another_script_moves_keeps_its_speed_or_is_listed() -> void:
	var script := """extends Node2D
func _ready() -> void: $Mob.linear_velocity = Vector2(60, 0)
func kick(body: Node) -> void:
	if body is RigidBody2D: pass
	else: body.apply_central_impulse(Vector2.UP)
"""
	var mob := '\n[node name="Mob" type="RigidBody2D" parent="."]\ngravity_scale = 0.0\n'
	var conversion := _convert({"main.tscn": _one("Node2D", "main.gd") + mob, "main.gd": script})
	for words: Array in [["line 4", "RigidBody2D"], ["line 5", "apply_central_impulse"], ["Mob", "16 by 16"]]:
		same([words, _is_noted(conversion, words)], [words, true])
	var main := _open("main.tscn")
	await frames(30)
	check(main.get_node("Mob").position.distance_to(Vector2(30, 0)) <= 2)


func test_windows_line_ends_stay_and_an_undo_gives_back_every_byte() -> void:
	var source := "\ufeffextends Area2D\r\n# é\r\nvar name_é: Area2D\r\n"
	var conversion := _convert({"coin.tscn": _one("Area2D", "coin.gd").replace("\n", "\r\n"), "coin.gd": source})
	same(_read("coin.gd"), "extends TerraceArea\r\n# é\r\nvar name_é: TerraceSensor\r\n")
	check(_open("coin.tscn") is TerraceSensor)
	check(conversion.revert())
	same(FileAccess.get_file_as_bytes(_folder.path_join("coin.gd")), source.to_utf8_buffer())


func test_damaged_scenes_and_circles_of_files_end() -> void:
	var circle := '[node name="A" instance=ExtResource("%s")]\n\n[node name="B" parent="X/Y"]\n'
	var conversion := _convert(
		{
			"a.tscn": _uses(["b.tscn", "cut.tscn", "empty.tscn", "a.gd", "gone.tscn"]) + circle % "b",
			"b.tscn": _uses(["a.tscn"]) + circle % "a",
			"cut.tscn": '[gd_scene format=3]\n[node name="Sign" type="Label"]\ntext = "never clos',
			"empty.tscn": "",
			"a.gd": 'extends "a.gd"\nvar',
		}
	)
	same(conversion.list_files().size(), 0)


func _read_samples() -> Array:
	var guide := FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://") + "../../docs/godot-porting.md")
	var found := RegEx.create_from_string("(?s)```gdscript\n(.*?)```").search_all(guide)
	same(found.size(), 3)
	return found.map(func(sample: RegExMatch) -> String: return sample.get_string(1))


func test_the_guides_patrol_is_converted_as_shown_and_keeps_to_its_ledge() -> void:
	var samples := _read_samples()
	var ray := '\n[node name="RayCast2D" type="RayCast2D" parent="."]\nposition = Vector2(8, 0)\n'
	_convert({"patrol.tscn": _one("CharacterBody2D", "patrol.gd") + ray, "patrol.gd": samples[0]})
	same(_read("patrol.gd"), samples[1])
	solid(-30, 16, 60, 8)
	var patrol := _open("patrol.tscn")
	await frames(60)
	same([patrol.get(&"direction"), patrol.position.y], [-1.0, 0.0])


func test_the_guides_digger_breaks_a_tile() -> void:
	var tiles := tile_map([Rect2i(2, 0, 1, 1), Rect2i(0, 2, 1, 1)])
	var script := GDScript.new()
	script.source_code = _read_samples()[2]
	same(script.reload(), OK)
	put(script.new())
	hold(["ui_right"])
	await frames(20)
	same(tiles.get_used_cells(), [Vector2i(0, 2)])
