extends "../case.gd"
## What a Tiled map gives a game besides its collision.

const MAP := """<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
<properties><property name="music" type="file" value="cave.ogg"/></properties>
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
<layer name="%s" width="1" height="1"><data encoding="csv">1</data></layer>
<objectgroup name="Things"><object id="7" name="bat" x="3" y="4"><properties>
<property name="life" type="int" value="60"/><property name="speed" type="float" value="1.5"/>
<property name="angry" type="bool" value="true"/><property name="tint" type="color" value="#ffff0000"/>
<property name="loot" type="class" propertytype="Loot"><properties><property name="item" value="key"/></properties>
</property></properties><polyline points="0,0 5,0"/></object></objectgroup></map>"""
const WORLD := """{"type": "world",
"patterns": [{"regexp": "room-(\\\\d+)-(\\\\d+)\\\\.tmx", "multiplierX": 16, "multiplierY": 16}]}"""


func _write(file: String, text: String) -> String:
	DirAccess.make_dir_recursive_absolute("user://rooms")
	FileAccess.open("user://rooms/" + file, FileAccess.WRITE).store_string(text)
	return "user://rooms/" + file


func test_properties_arrive_typed() -> void:
	var space := TerraceSpace.new()
	var map := space.map_load(_write("cave.tmx", MAP % "Walls"))
	var bat := space.map_objects(map)[0]
	same(bat["properties"], {"life": 60, "speed": 1.5, "angry": true, "tint": Color.RED, "loot": {"item": "key"}})
	same([bat["id"], bat["points"]], ["7", [Vector3i(3, 4, 0), Vector3i(8, 4, 0)]])
	same(space.map_values(map, TerraceSpace.PART_PROPERTIES), {"music": "cave.ogg"})
	same(space.map_property_text(map, 0, "loot.item"), "key")
	expect_error("no property \"mana\"")
	same(space.map_property_text(map, 0, "mana"), "")


func test_a_worlds_rooms_are_listed_and_streamed_in() -> void:
	for file: String in ["room-0-0.tmx", "room-1-0.tmx"]:
		_write(file, MAP % "Walls")
	var path := _write("all.world", WORLD)
	var rooms := TerraceSpace.room_values(null, path)
	same([rooms.size(), Array(rooms[0]["neighbours"]), rooms[1]["bounds"]["min"]], [2, [1], Vector3i(16, 0, 0)])
	var space := TerraceSpace.new()
	space.map_load(path, JSON.stringify({"map": rooms[1]["name"], "offset": "world"}))
	same([space.any_at(Vector3i(1, 1, 0)), space.any_at(Vector3i(17, 1, 0))], [false, true])


func test_a_load_logs_what_looks_wrong() -> void:
	var space := TerraceSpace.new()
	var cases := ProjectSettings.globalize_path("res://").path_join("../../tests/map_data/cases")
	expect_error("\"Platforms\"")
	var map := space.map_load(cases.path_join("walls-and-platforms.tmx"))
	same(space.map_values(map, TerraceSpace.PART_WARNINGS)[0]["kind"], "platforms")
