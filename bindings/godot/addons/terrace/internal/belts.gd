extends RefCounted
## Makes belts of Godot's constant_linear_velocity.
##
## The engine gives a speed to a tag, and two things with one tag may have different speeds in Godot. So such a thing
## gets a tag of its own: a mark, a slot for its speed, and the tag that the game gave it, which is all that hits show.

const Warnings := preload("warnings.gd")

const MARK := 0xB0000000
const MARK_BITS := 0xF0000000
const SLOTS := 1 << 16
const GAME_TAGS := 1 << 12


## The tag to give the engine. All that is known of it is in the space, so it is still right after a restore.
static func tag_for(node: Node, space: TerraceSpace, tag: int, velocity: Vector2) -> int:
	# Rounded, so that a speed which is animated takes a bounded number of slots.
	var belt := Vector3(velocity.x, velocity.y, 0.0).snappedf(0.125)
	if belt == Vector3.ZERO:
		return tag
	if tag >= GAME_TAGS:
		Warnings.warn(node, "A belt needs a tag under %d. Lower it, or call set_surface for that tag." % GAME_TAGS)
		return tag
	for tried in SLOTS:
		var own := MARK | posmod(hash(belt) + tried, SLOTS) * GAME_TAGS | tag
		var held: Vector3 = space.surface(own)["belt"]
		if held == belt or held == Vector3.ZERO:
			return own if space.set_surface(own, belt, space.surface(tag)["friction"]) else tag
	return tag


static func game_tag(space: TerraceSpace, tag: int) -> int:
	return tag % GAME_TAGS if tag & MARK_BITS == MARK and space.surface(tag)["belt"] != Vector3.ZERO else tag
