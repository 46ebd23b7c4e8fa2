class_name TerraceHit
extends RefCounted
## Something that a move, a ray or a query met.

## The node: a [TerraceBody] or a [TerraceTileMap]. It is [code]null[/code] for the ground, the edge of space
## and bodies that have no node.
var collider: Node2D
## The body's id in the world's [member TerraceWorld.space], or 0 for the edge of space.
var body_id: int = 0
## For a [TerraceTileMap], the tile's coordinates, as [method TileMapLayer.set_cell] takes them.
var cell := Vector2i.ZERO
## The tile's tag, or the body's [member TerraceBodyProperties.collision_tag].
var tag: int = 0
## For a move, the way that the mover was going, as a [code]TerraceSpace.DIR_*[/code].
var dir: int = TerraceSpace.DIR_NONE
## For a move or a ray, the direction away from the face that was hit. It is zero for a face along z.
var normal := Vector2.ZERO
## For a hit that [method TerraceWorld.step] reports, how fast the body was going that way, in pixels a second.
var impact_speed := 0.0
## For a ray, its first pixel inside. For a pick, the place in the world that is drawn at that pixel.
var point := Vector3i.ZERO
## For a pick, the level of [member point].
var level: int = 0
## For a pick, whether nothing nearer hides the place.
var visible := false
## For a pick, whether the place would support a body.
var standable := false
