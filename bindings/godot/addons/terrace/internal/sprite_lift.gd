@tool
extends RefCounted
## Draws a body's sprite higher by its z, and puts it back.

var _height: int = 0
var _sprite: Node2D


func raise(body: TerraceBody, height: int) -> void:
	if height == _height:
		return
	if is_instance_valid(_sprite):
		_sprite.position.y += _height
	_sprite = body.lifted_sprite if is_instance_valid(body.lifted_sprite) else _sprite_child(body)
	_height = height
	if _sprite != null:
		_sprite.position.y -= height


static func _sprite_child(node: Node) -> Node2D:
	for child in node.get_children():
		if child is Sprite2D or child is AnimatedSprite2D:
			return child
	return null
