class_name TerraceCollision
extends RefCounted
## A surface that a [TerraceCharacter] met. It takes the place of [KinematicCollision2D], and has its names.

## As the native half gives it.
var _facts := {
	"normal": Vector2.ZERO, "position": Vector2.ZERO, "travel": Vector2.ZERO, "remainder": Vector2.ZERO, "depth": 0.0
}
var _hit := TerraceHit.new()
var _mover: Node2D
var _collider_velocity := Vector2.ZERO


## The node that was met, or [code]null[/code] for something that has none.
func get_collider() -> Object:
	return TerraceTileMapAdapter.as_known(_hit.collider) if is_instance_valid(_hit.collider) else null


## That node's instance id, or 0.
func get_collider_id() -> int:
	return get_collider().get_instance_id() if get_collider() != null else 0


## For a [TerraceTileMap], the coordinates of the tile that was met.
func get_collider_cell() -> Vector2i:
	return _hit.cell


## The first shape child of the node that was met, or [code]null[/code].
func get_collider_shape() -> Object:
	return _find_shape(get_collider())


## The first shape child of the character, or [code]null[/code].
func get_local_shape() -> Object:
	return _find_shape(_mover) if is_instance_valid(_mover) else null


## The velocity of the platform, belt or actor that was met.
func get_collider_velocity() -> Vector2:
	return _collider_velocity


## The direction away from the surface. A staircase of pixels gives that of the slope that it stands for.
func get_normal() -> Vector2:
	return _facts["normal"]


## The angle between the normal and [param up_direction], in radians.
func get_angle(up_direction := Vector2.UP) -> float:
	return acos(get_normal().dot(up_direction))


## Where the two touch, in global coordinates.
func get_position() -> Vector2:
	return _facts["position"]


## How far the character went before it met the surface.
func get_travel() -> Vector2:
	return _facts["travel"]


## What was left of its motion.
func get_remainder() -> Vector2:
	return _facts["remainder"]


## How far it was buried in the collider, or else 0.
func get_depth() -> float:
	return _facts["depth"]


func _find_shape(body: Node) -> Node:
	if body is TerraceBody:
		for child in body.get_children():
			if (child is CollisionShape2D or child is CollisionPolygon2D) and not child.get(&"disabled"):
				return child
	return null
