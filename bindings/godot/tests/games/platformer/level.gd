extends Node2D


func _ready():
	$Area2D.body_entered.connect(_on_goal_entered)


func _on_goal_entered(body):
	if body is Player:
		Game.happenings.append("goal")
		Game.has_won = true
