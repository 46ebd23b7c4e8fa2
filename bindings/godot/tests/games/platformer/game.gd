extends Node

## For how many ticks to hold which keys.
const WALKTHROUGH = [
	[30, []],
	[150, ["ui_right"]],
	[105, []],
	[100, ["ui_right"]],
	[20, ["ui_right", "ui_accept"]],
	[11, ["ui_right"]],
	[150, []],
	[40, ["ui_right", "ui_accept"]],
	[20, []],
	[12, ["ui_right"]],
	[30, ["ui_right", "ui_accept"]],
	[40, []],
	[60, ["ui_right"]],
	[20, []],
]

var happenings = []
var level = 1
var has_won = false
