extends TerraceActor
## The castle's player, who walks by the arrows or along a path, and hops down from any edge.

const SPEED := 60.0

var path: TerracePath

@onready var _marker: Line2D = $Marker


func _physics_process(delta: float) -> void:
	velocity = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * SPEED
	if velocity != Vector2.ZERO:
		path = null
		move_and_slide()
		drop()
	elif path != null and path.follow(SPEED * delta) != TerracePath.Progress.MOVING:
		path = null
	_marker.visible = not get_terrace_world().get_occluders(self).is_empty()
