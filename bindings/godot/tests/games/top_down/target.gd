extends Area2D


func _ready():
	area_entered.connect(_on_area_entered)


func _on_area_entered(area: Area2D):
	Game.happenings.append("the target is down")
	area.queue_free()
	set_deferred("monitoring", false)
