# Plays a puzzle by following hints, against `puzzlewright studio`. For Godot 3:
#     PUZZLEWRIGHT_URL=http://127.0.0.1:7878/ godot3-server --script play.gd
extends SceneTree

var http := HTTPRequest.new()


func _initialize() -> void:
	root.add_child(http)
	call_deferred("play")


func play() -> void:
	# Godot reads every JSON number as a float, and the engine takes 3.0 for 3.
	var reply: Dictionary = yield(ask({"do": "start", "template": "lock", "tier": 3.0}), "completed")
	var puzzle: float = reply.puzzle
	reply = yield(ask({"do": "hint", "puzzle": puzzle, "rung": 4}), "completed")
	for action in reply.hint.actions:
		reply = yield(ask({"do": "act", "puzzle": puzzle, "action": action}), "completed")
	print("%s on frame %d" % [reply.status, Engine.get_idle_frames()])
	quit(0 if reply.status == "solved" else 1)


# Frames go on while the request is out.
func ask(request: Dictionary) -> Dictionary:
	var url := OS.get_environment("PUZZLEWRIGHT_URL") + "api/engine/godot"
	http.request(url, [], false, HTTPClient.METHOD_POST, to_json(request))
	var body: PoolByteArray = yield(http, "request_completed")[3]
	return parse_json(body.get_string_from_utf8())
