@tool
extends RefCounted
## The text of a GDScript, as words that can be replaced. Comments, strings and paths such as $Area2D are not names.

enum WordKind { NAME, STRING, NODE_PATH }

const QUOTED := r'"(?:[^"\\\n]|\\.)*+"' + "|" + r"'(?:[^'\\\n]|\\.)*+'"
const LONG_STRING := '""".*?"""' + "|'''.*?'''"
const NAME := r"[\p{L}_][\p{L}\p{N}_]*+"


class ScriptWord:
	var kind: WordKind
	## For a string, what is between its quotes.
	var text: String
	var replacement := ""
	var start: int
	var line: int
	## Whether it comes after a dot. If so, the word before the dot, unless that is no word but a call or an index.
	var is_member := false
	var receiver: ScriptWord
	var is_called := false
	## Whether its line is not indented.
	var is_outermost := false


var path: String
var source: String
var words: Array[ScriptWord] = []
## The word after the script's own "extends", or null.
var base: ScriptWord
var global_name := ""
## For each name that the script itself declares: "var", "const", "func", "signal", "enum" or "class".
var members := {}
## Text that goes at the end.
var addition := ""

## The names that it uses, as keys: on their own or of self, and after any other dot.
var _own_names := {}
var _foreign_names := {}


func _init(file: String, text: String) -> void:
	path = file
	source = text
	var node_path := r"(?:\$%%?|(?<![\w)\]])%%)(?:%s|[\p{L}\p{N}_/%%]+)" % QUOTED
	var pattern := r"(?s)#[^\n]*|%s|(%s)|(%s)|\d\w*|(%s)" % [LONG_STRING, node_path, QUOTED, NAME]
	var line := 1
	var line_start := 0
	var end := 0
	for found in RegEx.create_from_string(pattern).search_all(text):
		var passed := text.substr(end, found.get_start() - end)
		if "\n" in passed:
			line += passed.count("\n")
			line_start = end + passed.rfind("\n") + 1
		if found.get_string(1) + found.get_string(2) + found.get_string(3) != "":
			var word := _add_word(found, passed)
			word.line = line
			word.is_outermost = not text[line_start] in " \t"
		line += found.get_string().count("\n")
		end = found.get_end()
	_read_declarations()


func to_text() -> String:
	var parts := PackedStringArray()
	var end := 0
	for word in words:
		if not word.replacement.is_empty():
			parts.append_array([source.substr(end, word.start - end), word.replacement])
			end = word.start + word.text.length()
	return "".join(parts) + source.substr(end) + addition


## Whether it uses a name on its own or of self, or with [param of_anything] also after any other dot.
func uses(name: String, of_anything := false) -> bool:
	return _own_names.has(name) or (of_anything and _foreign_names.has(name))


func is_own(word: ScriptWord) -> bool:
	return not word.is_member or (word.receiver != null and word.receiver.text in ["self", "super"])


## The words of the line that has the word at this index.
func list_line(index: int) -> Array[ScriptWord]:
	var first := index
	var last := index
	while first > 0 and words[first - 1].line == words[index].line:
		first -= 1
	while last + 1 < words.size() and words[last + 1].line == words[index].line:
		last += 1
	return words.slice(first, last + 1)


## The name of the node that a path or a string ends in.
static func node_name(word: ScriptWord) -> String:
	return word.text.lstrip("$").replace('"', "").replace("'", "").get_file().lstrip("%")


func _add_word(found: RegExMatch, passed: String) -> ScriptWord:
	var word := ScriptWord.new()
	word.kind = (
		WordKind.NAME
		if found.get_string(3) != ""
		else WordKind.STRING if found.get_string(2) != "" else WordKind.NODE_PATH
	)
	var quotes := int(word.kind == WordKind.STRING)
	word.start = found.get_start() + quotes
	word.text = source.substr(word.start, found.get_end() - word.start - quotes)
	word.is_member = passed.strip_edges().ends_with(".")
	word.is_called = source.substr(found.get_end(), 1) == "("
	if passed == "." and not words.is_empty():
		word.receiver = words[-1]
	if word.kind == WordKind.NAME:
		(_own_names if is_own(word) else _foreign_names)[word.text] = true
	words.append(word)
	return word


func _read_declarations() -> void:
	var inner_class_line := 0
	for index in words.size() - 1:
		var word := words[index]
		if word.kind != WordKind.NAME or not word.is_outermost or word.is_member:
			continue
		var next := words[index + 1]
		if word.text == "extends" and word.line != inner_class_line and base == null:
			base = next
		elif word.text == "class_name":
			global_name = next.text
		elif word.text in ["var", "const", "func", "signal", "enum", "class"]:
			inner_class_line = word.line if word.text == "class" else inner_class_line
			# A lambda's first argument, or an unnamed enum's first value, comes after a bracket.
			if source.substr(word.start, next.start - word.start).strip_edges() == word.text:
				members[next.text] = word.text
