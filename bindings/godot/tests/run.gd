extends SceneTree
## Runs each test_* method of the files in cases/, or those whose file or name has a word given after "--".

const Case := preload("case.gd")


func _initialize() -> void:
	await process_frame
	var words := Array(OS.get_cmdline_user_args())
	var passed := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://tests/cases"):
		if file.get_extension() != "gd":
			continue
		var script: GDScript = load("res://tests/cases/" + file)
		failed += int(not script.can_instantiate())
		for method in script.get_script_method_list():
			var title: String = "%s: %s" % [file.get_basename(), method["name"]]
			var is_wanted := words.is_empty() or words.any(func(word: String) -> bool: return word in title)
			if not method["name"].begins_with("test_") or not is_wanted:
				continue
			var case: Case = script.new()
			root.add_child(case)
			await case.call(method["name"])
			var is_ok := case.checks > 0 and case.failures == 0
			await process_frame
			case.free()
			await process_frame
			printerr("ok " if is_ok else "FAILED ", title)
			passed += int(is_ok)
			failed += int(not is_ok)
	printerr("%d passed, %d failed" % [passed, failed])
	quit(0 if failed == 0 and passed > 0 else 1)
