class_name TerraceState
extends RefCounted
## A [TerraceWorld] as it once was, for undo and rollback.
##
## [method TerraceWorld.save_state] makes one, and [method TerraceWorld.restore_state] goes back to it.

# The bytes are this mark, the SHA-256 of the rest, and then a Variant: the engine's snapshot and the nodes'.
const _MARK := "TerraceGodot0001"
const _HEADER_SIZE := 48

var _space: TerraceSpace
## What each node saved, by its key in the roster.
var _nodes := {}


static func _digest(bytes: PackedByteArray) -> PackedByteArray:
	var context := HashingContext.new()
	context.start(HashingContext.HASH_SHA256)
	context.update(bytes)
	return context.finish()


## Gives null if the bytes are damaged, cut short or from a newer release.
static func _from_bytes(bytes: PackedByteArray) -> TerraceState:
	if bytes.size() <= _HEADER_SIZE:
		return null
	var rest := bytes.slice(_HEADER_SIZE)
	if bytes.slice(0, _HEADER_SIZE) != _MARK.to_ascii_buffer() + _digest(rest):
		return null
	var parts: Variant = bytes_to_var(rest)
	if not (parts is Dictionary and parts.get("space") is PackedByteArray and parts.get("nodes") is Dictionary):
		return null
	var state := TerraceState.new()
	state._space = TerraceSpace.world_from_snapshot(parts["space"])
	state._nodes = parts["nodes"]
	return state if state._space != null else null


func _to_bytes() -> PackedByteArray:
	var rest := var_to_bytes({"space": _space.snapshot_save(), "nodes": _nodes})
	return _MARK.to_ascii_buffer() + _digest(rest) + rest
