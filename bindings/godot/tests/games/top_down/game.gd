extends Node

## For how many ticks to hold which keys.
const WALKTHROUGH = [
	[10, []],
	[50, ["ui_right", "ui_up"]],
	[10, []],
	[40, ["ui_right"]],
	[30, ["ui_down"]],
	[5, []],
	[2, ["ui_accept"]],
	[40, []],
	[2, ["ui_accept"]],
	[40, []],
	[65, ["ui_left"]],
	[22, ["ui_down"]],
	[10, []],
	[30, ["ui_right"]],
	[44, ["ui_up"]],
	[10, []],
	[40, ["ui_right"]],
	[10, []],
]

var happenings = []
var has_won = false
