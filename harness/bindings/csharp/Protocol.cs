// Generated from the engine's JSON Schemas by web/tools/csharp.js.

using System;
using System.Collections.Generic;
using System.Runtime.Serialization;
using Newtonsoft.Json.Linq;

namespace Puzzlewright.Protocol
{
    /// <summary>A request, with the `id` that its reply will echo.</summary>
    [Serializable, Preserve]
    public abstract class Request
    {
        public readonly string @do;
        /// <summary>Anything that the caller likes.</summary>
        public JToken id;
        /// <summary>How the reply shows a scene, if it has one.</summary>
        public View? view;
        protected Request(string verb) { @do = verb; }
    }

    /// <summary>Opens a puzzle.</summary>
    [Serializable, Preserve]
    public sealed class StartRequest : Request
    {
        /// <summary>The template's id.</summary>
        public string template;
        /// <summary>The tier to make. With neither this nor `params`, the middle one.</summary>
        public int? tier;
        /// <summary>The puzzle's seed. Without one, it is the session's next.</summary>
        public string seed;
        /// <summary>Makes the puzzle of this day. A `seed` then names a series of daily puzzles.</summary>
        public string daily;
        /// <summary>Knobs to set by hand.</summary>
        public Dictionary<string, JToken> @params;
        /// <summary>A puzzle in one of the template's file formats.</summary>
        public string text;
        /// <summary>A share code.</summary>
        public string code;
        /// <summary>Overrides what a wrong answer does.</summary>
        public JToken failure;
        public StartRequest() : base("start") { }
    }

    /// <summary>Opens the puzzle that the engine picks for this player.</summary>
    [Serializable, Preserve]
    public sealed class NextRequest : Request
    {
        public NextRequest() : base("next") { }
    }

    /// <summary>Plans a dungeon in place of any other, and opens its first puzzle.</summary>
    [Serializable, Preserve]
    public sealed class DungeonRequest : Request
    {
        /// <summary>How many rooms: 12, unless this, `map` or `profile` says otherwise.</summary>
        public int? rooms;
        /// <summary>Its seed. Without one, it comes from the session's.</summary>
        public string seed;
        /// <summary>The level whose tiers it spans. Without this, the player's is used.</summary>
        public string level;
        /// <summary>The game's own rooms and doors.</summary>
        public Map map;
        /// <summary>Genres to favour.</summary>
        public Genre[] genres;
        /// <summary>A built-in theme, which becomes the session's. Without this, the session's is used.</summary>
        public string theme;
        /// <summary>What `init` wrote. It also sets the session's assists and how hints are delivered.</summary>
        public GameProfile profile;
        public DungeonRequest() : base("dungeon") { }
    }

    /// <summary>Opens the dungeon's next puzzle: a boss's next stage, or the room past `door`, by default the first on offer. An optional puzzle that is not over is skipped.</summary>
    [Serializable, Preserve]
    public sealed class EnterRequest : Request
    {
        public int? door;
        public EnterRequest() : base("enter") { }
    }

    /// <summary>Shows as much of the dungeon's map as the player has seen.</summary>
    [Serializable, Preserve]
    public sealed class MapRequest : Request
    {
        public MapRequest() : base("map") { }
    }

    /// <summary>Dresses every later scene and hint in a built-in theme, or in one given as `toml`; with neither, in none.</summary>
    [Serializable, Preserve]
    public sealed class ThemeRequest : Request
    {
        public string name;
        public string toml;
        public ThemeRequest() : base("theme") { }
    }

    /// <summary>Says everything later in a translation, whose `locale` decides plurals; without one, in English.</summary>
    [Serializable, Preserve]
    public sealed class LanguageRequest : Request
    {
        public string fluent;
        public string locale;
        public LanguageRequest() : base("language") { }
    }

    /// <summary>Has later puzzles draw on a game's own words; without a `pack`, on the built-in ones.</summary>
    [Serializable, Preserve]
    public sealed class WordsRequest : Request
    {
        public string pack;
        public WordsRequest() : base("words") { }
    }

    /// <summary>Adds a grid puzzle to the catalogue, from the TOML that defines it.</summary>
    [Serializable, Preserve]
    public sealed class DefineRequest : Request
    {
        public string toml;
        public DefineRequest() : base("define") { }
    }

    /// <summary>Says what tier one of the game's own levels of this skill should be now.</summary>
    [Serializable, Preserve]
    public sealed class LevelNextRequest : Request
    {
        public string skill;
        public LevelNextRequest() : base("level-next") { }
    }

    /// <summary>Learns from how one of the game's own levels ended, and logs it.</summary>
    [Serializable, Preserve]
    public sealed class LevelResultRequest : Request
    {
        /// <summary>The skill that it tests, by any name.</summary>
        public string skill;
        /// <summary>The tier that the game gives it.</summary>
        public int tier;
        /// <summary>Whether the player won.</summary>
        public bool won;
        /// <summary>The time taken.</summary>
        public double? seconds;
        /// <summary>The time that an average player takes. Without it, `seconds` says nothing of skill.</summary>
        public double? expected_seconds;
        /// <summary>Its id, by which calibration can find how hard this one level really is.</summary>
        public string level;
        public LevelResultRequest() : base("level-result") { }
    }

    /// <summary>Swaps the puzzle for one of the same template, two tiers lower, with the same role.</summary>
    [Serializable, Preserve]
    public sealed class SimplifyRequest : Request
    {
        public long? puzzle;
        public SimplifyRequest() : base("simplify") { }
    }

    /// <summary>Sets how hints are delivered. Each way that is left out is off.</summary>
    [Serializable, Preserve]
    public sealed class DeliveryRequest : Request
    {
        /// <summary>What a hint on request costs in coins. Without this, it costs time.</summary>
        public long? coins;
        /// <summary>Offer a hint after this many seconds with no move.</summary>
        public long? offer_after_seconds;
        /// <summary>Offer a hint after this many wrong answers.</summary>
        public long? offer_after_wrong;
        /// <summary>Highlight what can be touched after this many seconds with no move.</summary>
        public long? highlight_after_seconds;
        /// <summary>Who speaks the hints.</summary>
        public Companion companion;
        public DeliveryRequest() : base("delivery") { }
    }

    /// <summary>Adds coins, or takes them away, and reports how many there are.</summary>
    [Serializable, Preserve]
    public sealed class WalletRequest : Request
    {
        public long? add;
        public WalletRequest() : base("wallet") { }
    }

    /// <summary>Plays an action, as a person would type it.</summary>
    [Serializable, Preserve]
    public sealed class ActRequest : Request
    {
        public long? puzzle;
        public string action;
        public ActRequest() : base("act") { }
    }

    /// <summary>Takes back a move. It refunds nothing.</summary>
    [Serializable, Preserve]
    public sealed class UndoRequest : Request
    {
        public long? puzzle;
        public UndoRequest() : base("undo") { }
    }

    /// <summary>Plays again a move that was taken back.</summary>
    [Serializable, Preserve]
    public sealed class RedoRequest : Request
    {
        public long? puzzle;
        public RedoRequest() : base("redo") { }
    }

    /// <summary>Goes back to the puzzle's start, even after it has failed.</summary>
    [Serializable, Preserve]
    public sealed class RestartRequest : Request
    {
        public long? puzzle;
        public RestartRequest() : base("restart") { }
    }

    /// <summary>Leaves the puzzle.</summary>
    [Serializable, Preserve]
    public sealed class SkipRequest : Request
    {
        public long? puzzle;
        public SkipRequest() : base("skip") { }
    }

    /// <summary>Shows the puzzle as it stands.</summary>
    [Serializable, Preserve]
    public sealed class LookRequest : Request
    {
        public long? puzzle;
        public LookRequest() : base("look") { }
    }

    /// <summary>Gives a hint on `rung`, or else one higher than before.</summary>
    [Serializable, Preserve]
    public sealed class HintRequest : Request
    {
        public long? puzzle;
        public int? rung;
        public HintRequest() : base("hint") { }
    }

    /// <summary>Lets time pass.</summary>
    [Serializable, Preserve]
    public sealed class WaitRequest : Request
    {
        public double seconds;
        public WaitRequest() : base("wait") { }
    }

    /// <summary>Changes some assists, and reports them all.</summary>
    [Serializable, Preserve]
    public sealed class AssistRequest : Request
    {
        /// <summary>Lifts the price and budget of hints.</summary>
        public bool? free_hints;
        /// <summary>Lifts time limits.</summary>
        public bool? no_timer;
        /// <summary>Multiplies time limits, by 0.1 to 100.</summary>
        public double? time_scale;
        /// <summary>Asks for colour-blind variants.</summary>
        public bool? colorblind;
        /// <summary>Asks for audio cues.</summary>
        public bool? audio_cues;
        public AssistRequest() : base("assist") { }
    }

    /// <summary>Chooses a level. While the setting is locked, the level stays.</summary>
    [Serializable, Preserve]
    public sealed class ChooseRequest : Request
    {
        public string level;
        public ChooseRequest() : base("choose") { }
    }

    /// <summary>Keeps the level for good.</summary>
    [Serializable, Preserve]
    public sealed class LockRequest : Request
    {
        public LockRequest() : base("lock") { }
    }

    /// <summary>Switches adaptation on or off, whatever the level.</summary>
    [Serializable, Preserve]
    public sealed class AdaptRequest : Request
    {
        public bool enabled;
        public AdaptRequest() : base("adapt") { }
    }

    /// <summary>Reports the player's skills, and each factor in force.</summary>
    [Serializable, Preserve]
    public sealed class ProfileRequest : Request
    {
        public ProfileRequest() : base("profile") { }
    }

    /// <summary>Changes one value of the config, by its dotted key. The setting's own keys need no prefix.</summary>
    [Serializable, Preserve]
    public sealed class TuneRequest : Request
    {
        public string key;
        public JToken value;
        public TuneRequest() : base("tune") { }
    }

    /// <summary>Enters a room, and restarts the clock. The pace carries on from the last room.</summary>
    [Serializable, Preserve]
    public sealed class RoomRequest : Request
    {
        public long number;
        public string pace;
        public string modifier;
        public RoomRequest() : base("room") { }
    }

    /// <summary>Compares a time with other players'.</summary>
    [Serializable, Preserve]
    public sealed class PercentileRequest : Request
    {
        public JToken pressure_tier;
        public double seconds;
        public PercentileRequest() : base("percentile") { }
    }

    /// <summary>Begins a run, whose preset is then fixed. In a `mode` outside the presets' scope it is the identity.</summary>
    [Serializable, Preserve]
    public sealed class RunStartRequest : Request
    {
        public string preset;
        public string mode;
        public RunStartRequest() : base("run-start") { }
    }

    /// <summary>Ends the run.</summary>
    [Serializable, Preserve]
    public sealed class RunEndRequest : Request
    {
        public RunEndRequest() : base("run-end") { }
    }

    /// <summary>Lists the presets' knobs, each with its factor now.</summary>
    [Serializable, Preserve]
    public sealed class KnobsRequest : Request
    {
        public long? player_level;
        public KnobsRequest() : base("knobs") { }
    }

    /// <summary>Rates a puzzle from 1 to 5.</summary>
    [Serializable, Preserve]
    public sealed class RateRequest : Request
    {
        public long? puzzle;
        public int stars;
        public RateRequest() : base("rate") { }
    }

    /// <summary>Scales a hit on the player.</summary>
    [Serializable, Preserve]
    public sealed class HitRequest : Request
    {
        public long damage;
        public HitRequest() : base("hit") { }
    }

    /// <summary>Scales an enemy's starting health.</summary>
    [Serializable, Preserve]
    public sealed class SpawnRequest : Request
    {
        public long health;
        public SpawnRequest() : base("spawn") { }
    }

    /// <summary>Scales a drop, rounding by a `roll` from 0 up to 1.</summary>
    [Serializable, Preserve]
    public sealed class LootRequest : Request
    {
        public long amount;
        public double roll;
        public LootRequest() : base("loot") { }
    }

    /// <summary>Keeps an enemy's share of health when its maximum changes.</summary>
    [Serializable, Preserve]
    public sealed class RescaleRequest : Request
    {
        public long health;
        public long max;
        public long new_max;
        public RescaleRequest() : base("rescale") { }
    }

    /// <summary>Writes everything to `path`. Gives everything as bytes, for the game to keep. In JSON it is `save` with no `path`.</summary>
    [Serializable, Preserve]
    public sealed class SaveRequest : Request
    {
        public string path;
        public SaveRequest() : base("save") { }
    }

    /// <summary>Takes up the save at `path`, in place of the open puzzles. Takes up such bytes. In JSON it is `load` with `bytes`.</summary>
    [Serializable, Preserve]
    public sealed class LoadRequest : Request
    {
        public string path;
        public byte[] bytes;
        public LoadRequest() : base("load") { }
    }

    /// <summary>The one reply to a request.</summary>
    [Serializable, Preserve]
    public sealed class Reply
    {
        /// <summary>The request's `id`, if it had one.</summary>
        public JToken id;
        /// <summary>Why the request was refused, if it was.</summary>
        public ErrorKind? kind;
        /// <summary>What happened unprompted.</summary>
        public Notice[] events;
        public string error;
        /// <summary>Its handle.</summary>
        public long? puzzle;
        /// <summary>Its template's id.</summary>
        public string template;
        /// <summary>Its genre.</summary>
        public Genre? genre;
        /// <summary>Where the game stands.</summary>
        public Status? status;
        /// <summary>Its tier, unless it is an import that could not be graded.</summary>
        public int? tier;
        /// <summary>Its share code. That of a dungeon's puzzle whose parts lie in other rooms would give them away, so it is empty, and in JSON null.</summary>
        public string code;
        /// <summary>The fewest moves, if it is scored against par.</summary>
        public long? par;
        /// <summary>What the player has done.</summary>
        public Counters counters;
        /// <summary>The time spent on it, costs included.</summary>
        public double? elapsed_seconds;
        /// <summary>The time left, if it has a limit.</summary>
        public double? seconds_left;
        /// <summary>Whether the move was a wrong answer.</summary>
        public bool? wrong;
        /// <summary>What the move cost, if it cost time.</summary>
        public double? penalty_seconds;
        /// <summary>Something to tell the player about the move.</summary>
        public string remark;
        /// <summary>What to play or animate for the move.</summary>
        public Effect[] effects;
        /// <summary>What the player sees. Under any other `view` it is blank, and in JSON left out.</summary>
        public Scene scene;
        /// <summary>The template's own data and the player's progress, under `view = "board"`.</summary>
        public JToken board;
        /// <summary>How the scene differs from the last one sent, under `view = "changes"`.</summary>
        public JToken changes;
        /// <summary>The scene in words, when `audio_cues` is on.</summary>
        public string description;
        /// <summary>How it went, once a graded puzzle is solved.</summary>
        public Results result;
        /// <summary>Where the player is, if this is the dungeon's latest puzzle.</summary>
        public DungeonView dungeon;
        public PricedHint hint;
        public string theme;
        public int? phrases;
        public string[] faults;
        public int? words;
        public int? messages;
        public string[] left_out;
        public string skill;
        public string[] levels;
        public Zone? zone;
        /// <summary>Hints have no price and no budget.</summary>
        public bool? free_hints;
        /// <summary>Nothing has a time limit, and the clock never presses.</summary>
        public bool? no_timer;
        /// <summary>Multiplies every time limit and threshold.</summary>
        public double? time_scale;
        /// <summary>Asks views for colour-blind variants.</summary>
        public bool? colorblind;
        /// <summary>Asks views for audio cues.</summary>
        public bool? audio_cues;
        public string level;
        public bool? locked;
        public bool? adaptive;
        public string key;
        public JToken value;
        public string seed;
        public double? pace;
        public GenreSkill[] genres;
        public Factor[] factors;
        public int? pressure_tier;
        public Thresholds thresholds;
        public double? intrusion;
        /// <summary>The percentage of players who are slower.</summary>
        public double? faster_than;
        /// <summary>Whether it earns the badge.</summary>
        public bool? badge;
        /// <summary>The weakest evidence that it rests on.</summary>
        public Basis? basis;
        public string preset;
        public string tag;
        public double? seconds;
        public bool? new_best;
        public double? best_seconds;
        public KnobInForce[] knobs;
        /// <summary>What a hint on request costs in coins. Without this, it costs time.</summary>
        public long? coins;
        /// <summary>Offer a hint after this many seconds with no move.</summary>
        public long? offer_after_seconds;
        /// <summary>Offer a hint after this many wrong answers.</summary>
        public long? offer_after_wrong;
        /// <summary>Highlight what can be touched after this many seconds with no move.</summary>
        public long? highlight_after_seconds;
        /// <summary>Who speaks the hints.</summary>
        public Companion companion;
        public int? stars;
        public long? taken;
        public long? health;
        public long? amount;
        public string path;
        public byte[] bytes;
    }

    /// <summary>A puzzle as it stands, and what the last move did to it.</summary>
    [Serializable, Preserve]
    public sealed class PuzzleView
    {
        /// <summary>Its handle.</summary>
        public long puzzle;
        /// <summary>Its template's id.</summary>
        public string template;
        /// <summary>Its genre.</summary>
        public Genre genre;
        /// <summary>Where the game stands.</summary>
        public Status status;
        /// <summary>Its tier, unless it is an import that could not be graded.</summary>
        public int? tier;
        /// <summary>Its share code. That of a dungeon's puzzle whose parts lie in other rooms would give them away, so it is empty, and in JSON null.</summary>
        public string code;
        /// <summary>The fewest moves, if it is scored against par.</summary>
        public long? par;
        /// <summary>What the player has done.</summary>
        public Counters counters;
        /// <summary>The time spent on it, costs included.</summary>
        public double elapsed_seconds;
        /// <summary>The time left, if it has a limit.</summary>
        public double? seconds_left;
        /// <summary>Whether the move was a wrong answer.</summary>
        public bool wrong;
        /// <summary>What the move cost, if it cost time.</summary>
        public double? penalty_seconds;
        /// <summary>Something to tell the player about the move.</summary>
        public string remark;
        /// <summary>What to play or animate for the move.</summary>
        public Effect[] effects;
        /// <summary>What the player sees. Under any other `view` it is blank, and in JSON left out.</summary>
        public Scene scene;
        /// <summary>The template's own data and the player's progress, under `view = "board"`.</summary>
        public JToken board;
        /// <summary>How the scene differs from the last one sent, under `view = "changes"`.</summary>
        public Changes changes;
        /// <summary>The scene in words, when `audio_cues` is on.</summary>
        public string description;
        /// <summary>How it went, once a graded puzzle is solved.</summary>
        public Results result;
        /// <summary>Where the player is, if this is the dungeon's latest puzzle.</summary>
        public DungeonView dungeon;
    }

    /// <summary>A family of puzzles that draw on the same skill. ``` use puzzlewright_difficulty::Genre; assert_eq!("Spatial".parse(), Ok(Genre::Spatial)); ```</summary>
    public enum Genre
    {
        /// <summary>Deduction from stated rules.</summary>
        [EnumMember(Value = "logic")] Logic,
        /// <summary>Moving and turning things in space.</summary>
        [EnumMember(Value = "spatial")] Spatial,
        /// <summary>Finding the rule behind examples.</summary>
        [EnumMember(Value = "pattern")] Pattern,
        /// <summary>Making a machine work.</summary>
        [EnumMember(Value = "mechanical")] Mechanical,
        /// <summary>Codes and unknown scripts.</summary>
        [EnumMember(Value = "cryptographic")] Cryptographic,
        /// <summary>Reading a room.</summary>
        [EnumMember(Value = "environmental")] Environmental,
        /// <summary>Working out a lock's code.</summary>
        [EnumMember(Value = "combination")] Combination,
        /// <summary>Getting from here to there.</summary>
        [EnumMember(Value = "traversal")] Traversal,
        /// <summary>Letters and meanings.</summary>
        [EnumMember(Value = "word")] Word,
        /// <summary>Predicting how things move and bear load.</summary>
        [EnumMember(Value = "physics")] Physics,
    }

    /// <summary>Where a game stands.</summary>
    public enum Status
    {
        /// <summary>Moves can be made.</summary>
        [EnumMember(Value = "playing")] Playing,
        /// <summary>The player has won.</summary>
        [EnumMember(Value = "solved")] Solved,
        /// <summary>The player has lost, and can restart.</summary>
        [EnumMember(Value = "failed")] Failed,
        /// <summary>The player has left it.</summary>
        [EnumMember(Value = "skipped")] Skipped,
    }

    /// <summary>What the player has done. Undo refunds nothing.</summary>
    [Serializable, Preserve]
    public sealed class Counters
    {
        /// <summary>Moves made, wrong ones included. Where there is a par, only what it counts is a move.</summary>
        public long moves;
        /// <summary>Wrong answers.</summary>
        public long wrong;
    }

    /// <summary>Something for a game to play or animate after a move.</summary>
    [Serializable, Preserve]
    public sealed class Effect
    {
        /// <summary>One of: sound, motion, turn, swing, snap, cue.</summary>
        public string effect;
        /// <summary>Which one.</summary>
        public string name;
        /// <summary>Words for players who cannot hear it.</summary>
        public string caption;
        /// <summary>The element.</summary>
        public string element;
        /// <summary>Where it passes, in order.</summary>
        public Point[] path;
        /// <summary>How far clockwise.</summary>
        public JToken degrees;
        /// <summary>The point that it hangs from.</summary>
        public Point pivot;
        /// <summary>The last beat.</summary>
        public long? beats;
        /// <summary>Higher for things nearer the top.</summary>
        public double? pitch_hz;
        /// <summary>From -1 on the left to 1 on the right.</summary>
        public double? pan;
        /// <summary>When it begins.</summary>
        public long? at_ms;
        /// <summary>How long it lasts.</summary>
        public long? length_ms;
    }

    /// <summary>A position.</summary>
    [Serializable, Preserve]
    public sealed class Point
    {
        /// <summary>From the left.</summary>
        public int x;
        /// <summary>From the top.</summary>
        public int y;
    }

    /// <summary>All that a player sees of a puzzle at one moment. ``` use puzzlewright_gen::scene::{Element, Rect, Scene, Shape}; use puzzlewright_gen::{Phrase, render}; let label = Phrase::new("demo.lever", "A lever"); let mut scene = Scene::new(Phrase::new("demo.title", "Lever"), Phrase::new("demo.goal", "Pull it.")); scene.add(Element::new("lever", "lever", Rect::new(0, 0, 40, 40), Shape::Tile, label).offer("pull")); assert!(scene.offered().eq(["pull"])); assert!(render::svg(&amp;scene, &amp;[]).contains("A lever")); ```</summary>
    [Serializable, Preserve]
    public sealed class Scene
    {
        /// <summary>The puzzle's name.</summary>
        public string title;
        /// <summary>What the player must do.</summary>
        public string goal;
        /// <summary>Rules, laws and tables that are on show.</summary>
        public string[] notes;
        /// <summary>The width that holds every element.</summary>
        public int width;
        /// <summary>The height that holds every element.</summary>
        public int height;
        /// <summary>The elements, from back to front.</summary>
        public Element[] elements;
        /// <summary>The actions that belong to no element, such as `submit`.</summary>
        public string[] actions;
        /// <summary>How the actions are made.</summary>
        public Gesture gesture;
        /// <summary>What `answer TEXT` takes, if the player can type now.</summary>
        public Input input;
        /// <summary>What a theme sets above it.</summary>
        public Banner banner;
        /// <summary>Its colours, unless they are the default ones.</summary>
        public Palette palette;
        /// <summary>In a translation, what to show for words of the actions. The actions stay as they are.</summary>
        public Dictionary<string, string> glossary;
    }

    /// <summary>Something that a player sees, and perhaps acts on.</summary>
    [Serializable, Preserve]
    public sealed class Element
    {
        /// <summary>Names it in hints and effects, for as long as the puzzle lasts.</summary>
        public string id;
        /// <summary>What it is to the puzzle, such as `cell` or `ring`. Plain text shades a block of `water`, and leaves out a line that is a `ruling`.</summary>
        public string role;
        /// <summary>Where it lies.</summary>
        public Rect area;
        /// <summary>How it is drawn.</summary>
        public Shape shape;
        /// <summary>Its colour, which never carries meaning alone.</summary>
        public Tone tone;
        /// <summary>A description for players who cannot see it. An ornament's may be empty.</summary>
        public string label;
        /// <summary>A few characters in its middle. With a small picture, they stand in for it in plain text.</summary>
        public string glyph;
        /// <summary>The player's pencil marks, a character each.</summary>
        public string marks;
        /// <summary>A picture in it.</summary>
        public Icon icon;
        /// <summary>Words written in it; under the picture, if it has one.</summary>
        public string text;
        /// <summary>The id of what it is part of, as a cord is of a bob or a stud of a ring. It moves with its owner and, if it offers nothing itself, is pressed and dragged as its owner. A `Blank` has two more uses for it.</summary>
        public string owner;
        /// <summary>Its state.</summary>
        public Flag[] flags;
        /// <summary>The actions that it offers now. Each is legal.</summary>
        public string[] actions;
    }

    /// <summary>An upright rectangle.</summary>
    [Serializable, Preserve]
    public sealed class Rect
    {
        /// <summary>The left edge.</summary>
        public int x;
        /// <summary>The top edge.</summary>
        public int y;
        /// <summary>The width.</summary>
        public int width;
        /// <summary>The height.</summary>
        public int height;
    }

    /// <summary>The outline of an `Element`, within its area.</summary>
    [Serializable, Preserve]
    public sealed class Shape
    {
        /// <summary>One of: none, cell, frame, tile, card, block, disc, ring, line, polygon.</summary>
        public string kind;
        /// <summary>The width of its band.</summary>
        public int? thickness;
        /// <summary>The points, in scene units.</summary>
        public Point[] points;
    }

    /// <summary>A place in the palette.</summary>
    public enum Tone
    {
        [EnumMember(Value = "paper")] Paper,
        [EnumMember(Value = "muted")] Muted,
        [EnumMember(Value = "ink")] Ink,
        [EnumMember(Value = "wood")] Wood,
        [EnumMember(Value = "metal")] Metal,
        [EnumMember(Value = "sky")] Sky,
        [EnumMember(Value = "blue")] Blue,
        [EnumMember(Value = "green")] Green,
        [EnumMember(Value = "gold")] Gold,
        [EnumMember(Value = "red")] Red,
        [EnumMember(Value = "violet")] Violet,
    }

    /// <summary>A line drawing on a 24×24 square. A game may draw its own art by the name instead.</summary>
    [Serializable, Preserve]
    public sealed class Icon
    {
        /// <summary>What it shows, as a key.</summary>
        public string name;
        /// <summary>The strokes, as SVG path data.</summary>
        public string path;
    }

    /// <summary>Part of an element's state.</summary>
    public enum Flag
    {
        /// <summary>Part of the puzzle as it was set, which the player cannot change.</summary>
        [EnumMember(Value = "given")] Given,
        /// <summary>Put there by the player.</summary>
        [EnumMember(Value = "entered")] Entered,
        /// <summary>The current choice.</summary>
        [EnumMember(Value = "selected")] Selected,
        /// <summary>Visibly against the rules.</summary>
        [EnumMember(Value = "wrong")] Wrong,
        /// <summary>Where it should be, or dealt with.</summary>
        [EnumMember(Value = "done")] Done,
        /// <summary>Only a guide or a trace.</summary>
        [EnumMember(Value = "faint")] Faint,
        /// <summary>It only draws what another label tells, so a screen reader can pass over it.</summary>
        [EnumMember(Value = "ornament")] Ornament,
    }

    /// <summary>How a scene is played. It only says which of the actions a press, a stroke or a key stands for, so a host implements each gesture once, and may ignore them all. ``` use puzzlewright_gen::catalogue; use puzzlewright_gen::scene::Gesture; let game = catalogue::find("sudoku")?.import("1..4.41.2.4343.1")?.play(); assert_eq!(game.scene().gesture, Gesture::Select { pencil: Some("note".into()) }); # Ok::&lt;(), puzzlewright_gen::Error>(()) ```</summary>
    [Serializable, Preserve]
    public sealed class Gesture
    {
        /// <summary>One of: select, place, cycle, paint, move, write, adjust.</summary>
        public string kind;
        /// <summary>The verb of the actions that only make a pencil mark.</summary>
        public string pencil;
        /// <summary>By the id of each loose piece, its word in the actions that put it somewhere.</summary>
        public Dictionary<string, string> pieces;
        /// <summary>The brushes' words, the main one first.</summary>
        public string[] brushes;
        /// <summary>The action for each direction.</summary>
        public Arrows arrows;
        /// <summary>Whether each step is offered by the square that it leads to, so that a press on a far square can walk there.</summary>
        public bool? walks;
        /// <summary>The places for words, in the order of their clues.</summary>
        public Blank[] blanks;
        /// <summary>What can be dragged.</summary>
        public Handle[] handles;
    }

    /// <summary>The action that each direction stands for.</summary>
    [Serializable, Preserve]
    public sealed class Arrows
    {
        public string up;
        public string down;
        public string left;
        public string right;
    }

    /// <summary>A place for a word, which is played either [whole](Self::whole) or [by letter](Self::by_letter). - A square shows its letter as its glyph. One that is `Given` or `Done` cannot be typed over. - Squares with the same `owner` hold the same letter, as in a cipher: a letter typed in one appears in them all, and they light up together. - Any other element whose owner is the blank's clue is a letter tile, as in an anagram: a press types its glyph. ``` use puzzlewright_gen::scene::{Blank, Gesture}; let riddle = Blank::whole("riddle1", ["box1-1", "box1-2", "box1-3"], "answer"); assert_eq!(riddle.squares.len(), 3); let gesture = Gesture::Write { blanks: vec![riddle] }; ```</summary>
    [Serializable, Preserve]
    public sealed class Blank
    {
        /// <summary>The id of the element whose text, or else whose label, is its clue. That element's first action, if it has any, selects it.</summary>
        public string clue;
        /// <summary>The ids of its squares, in the order of their letters.</summary>
        public string[] squares;
        /// <summary>The action that fills it, less the word at its end. It is empty if each letter is played.</summary>
        public string action;
    }

    /// <summary>An element that can be dragged, under `Gesture::Adjust`. See `Scene::adjust`.</summary>
    [Serializable, Preserve]
    public sealed class Handle
    {
        /// <summary>Its id. Whatever it [owns](super::Element::owner) can be grasped too.</summary>
        public string element;
        /// <summary>What dragging it does.</summary>
        public Drag drag;
    }

    /// <summary>How a drag becomes actions. The arrow keys make the same actions, a step at a time.</summary>
    [Serializable, Preserve]
    public sealed class Drag
    {
        /// <summary>One of: slide, aim, turn.</summary>
        public string kind;
        /// <summary>Where its centre would be at each setting, in order.</summary>
        public Stop[] stops;
        /// <summary>The point that it is aimed from.</summary>
        public Point from;
        /// <summary>The one played is that whose direction from `from` is most like the pointer's.</summary>
        public Stop[] angles;
        /// <summary>The one played is that whose distance from `from` is most like the pointer's.</summary>
        public Stop[] powers;
        /// <summary>How many notches make a whole turn.</summary>
        public int? notches;
        /// <summary>The action for one notch clockwise.</summary>
        public string clockwise;
        /// <summary>The action for one notch the other way.</summary>
        public string anticlockwise;
    }

    /// <summary>One setting of a handle.</summary>
    [Serializable, Preserve]
    public sealed class Stop
    {
        /// <summary>The place that stands for it.</summary>
        public Point at;
        /// <summary>The action that sets it. The present setting, and no other, has none.</summary>
        public string action;
    }

    /// <summary>The form of a typed answer.</summary>
    [Serializable, Preserve]
    public sealed class Input
    {
        /// <summary>The characters that it may hold.</summary>
        public string alphabet;
        /// <summary>The most characters that it can have.</summary>
        public int length;
    }

    /// <summary>A puzzle's place in a theme.</summary>
    [Serializable, Preserve]
    public sealed class Banner
    {
        /// <summary>A line that sets the scene.</summary>
        public string line;
        /// <summary>The sign that recurs all through the theme.</summary>
        public Icon sign;
    }

    /// <summary>All the colours of a scene. ``` use puzzlewright_gen::scene::{Palette, Tone}; let palette = Palette::default().for_colour_blindness(); assert!(palette.swatch(Tone::Red).pattern.is_some() &amp;&amp; palette.check().is_ok()); ```</summary>
    [Serializable, Preserve]
    public sealed class Palette
    {
        /// <summary>Behind everything.</summary>
        public string page;
        /// <summary>Behind a themed title, which is written in the page's colour.</summary>
        public string banner;
        /// <summary>Each tone's colours.</summary>
        public Dictionary<string, Swatch> tones;
    }

    /// <summary>How one `Tone` is painted.</summary>
    [Serializable, Preserve]
    public sealed class Swatch
    {
        /// <summary>Inside a shape.</summary>
        public string fill;
        /// <summary>Its outline, or a line.</summary>
        public string edge;
        /// <summary>Anything written on the fill.</summary>
        public string ink;
        /// <summary>What lies over the fill, in a colour-blind variant.</summary>
        public Pattern? pattern;
    }

    /// <summary>A texture that tells a tone apart without its colour.</summary>
    public enum Pattern
    {
        [EnumMember(Value = "waves")] Waves,
        [EnumMember(Value = "bars")] Bars,
        [EnumMember(Value = "dots")] Dots,
        [EnumMember(Value = "stripes")] Stripes,
        [EnumMember(Value = "crosses")] Crosses,
    }

    /// <summary>What turns one scene into another. Each of the scene's other fields is here only if it differs, and in JSON is null if the scene no longer has it. ``` use puzzlewright_gen::catalogue; let mut game = catalogue::find("sudoku")?.import("1..4.41.2.4343.1")?.play(); let mut shown = game.scene(); game.act("note r1c2 3")?; let changes = game.scene().changes_since(Some(&amp;shown)); assert_eq!(changes.elements.len(), 1); shown.apply(changes); assert_eq!(shown, game.scene()); # Ok::&lt;(), puzzlewright_gen::Error>(()) ```</summary>
    [Serializable, Preserve]
    public sealed class Changes
    {
        /// <summary>Each element that is new or differs, whole.</summary>
        public Element[] elements;
        /// <summary>The ids of those that are gone.</summary>
        public string[] removed;
        /// <summary>Where each element that is new, or has moved among the others, now stands from the back.</summary>
        public Dictionary<string, int> positions;
        public string title;
        public string goal;
        public string[] notes;
        public int? width;
        public int? height;
        public string[] actions;
        public Gesture gesture;
        public Input input;
        public Banner banner;
        public Palette palette;
        public Dictionary<string, string> glossary;
    }

    /// <summary>How a solve compares with other players', and with this player's of the same template and tier.</summary>
    [Serializable, Preserve]
    public sealed class Results
    {
        /// <summary>The time that it took, costs included.</summary>
        public double seconds;
        /// <summary>The percentage of players who are slower.</summary>
        public double faster_than;
        /// <summary>Whether it earns the badge.</summary>
        public bool badge;
        /// <summary>The weakest evidence that it rests on.</summary>
        public Basis basis;
        /// <summary>The player's best without hints.</summary>
        public double? best_seconds;
        /// <summary>Whether this is it.</summary>
        public bool new_best;
        /// <summary>Whether the player had seen the answer before. Such a solve is faster than nobody's.</summary>
        public bool answer_known;
    }

    /// <summary>What a distribution rests on, from the weakest evidence to the strongest.</summary>
    public enum Basis
    {
        /// <summary>A designer's estimate.</summary>
        [EnumMember(Value = "prior")] Prior,
        /// <summary>Bots.</summary>
        [EnumMember(Value = "simulation")] Simulation,
        /// <summary>Real players.</summary>
        [EnumMember(Value = "players")] Players,
    }

    /// <summary>Where the player is in a dungeon.</summary>
    [Serializable, Preserve]
    public sealed class DungeonView
    {
        /// <summary>The room's number in the order of play, from 1.</summary>
        public int room;
        /// <summary>How many rooms there are.</summary>
        public int rooms;
        /// <summary>The room's name on the map.</summary>
        public string id;
        /// <summary>Its name for the player.</summary>
        public string name;
        /// <summary>Who sets its puzzle.</summary>
        public string character;
        /// <summary>Whether the player can walk on without finishing its puzzle.</summary>
        public bool optional;
        /// <summary>Whether it is the boss's.</summary>
        public bool boss;
        /// <summary>Which of its puzzles this is, from 1.</summary>
        public int stage;
        /// <summary>How many it has.</summary>
        public int stages;
        /// <summary>The doors that can be opened; in a required room, none until its puzzles are over.</summary>
        public DoorView[] doors;
        /// <summary>The clues found that are still of use.</summary>
        public string[] journal;
        /// <summary>The quest, if the dungeon has a story.</summary>
        public QuestView quest;
        /// <summary>The story so far.</summary>
        public string[] lore;
        /// <summary>Whether the exit's puzzle is over.</summary>
        public bool finished;
    }

    /// <summary>A door that can be opened.</summary>
    [Serializable, Preserve]
    public sealed class DoorView
    {
        /// <summary>The number that `enter` takes.</summary>
        public int door;
        /// <summary>The room beyond.</summary>
        public string to;
        /// <summary>Its name for the player.</summary>
        public string name;
        /// <summary>The key that it uses up.</summary>
        public string key;
        /// <summary>Whether that room can be passed by.</summary>
        public bool optional;
        /// <summary>Whether it is the boss's.</summary>
        public bool boss;
    }

    /// <summary>What the player is in a dungeon for.</summary>
    [Serializable, Preserve]
    public sealed class QuestView
    {
        /// <summary>The story's name.</summary>
        public string title;
        /// <summary>What to do.</summary>
        public string goal;
        /// <summary>How far it has come.</summary>
        public string progress;
    }

    /// <summary>A hint, with its price.</summary>
    [Serializable, Preserve]
    public sealed class PricedHint
    {
        /// <summary>How much it gives away.</summary>
        public int rung;
        /// <summary>What kind of help it is.</summary>
        public AdviceKind kind;
        /// <summary>The words.</summary>
        public string text;
        /// <summary>The elements to highlight.</summary>
        public string[] focus;
        /// <summary>None on rungs 1 and 2, one step on rung 3, and the rest of the puzzle on rung 4.</summary>
        public string[] actions;
        /// <summary>The seconds that it cost.</summary>
        public double cost;
        /// <summary>The coins that it cost.</summary>
        public long coins;
        /// <summary>How many more this puzzle allows, if there is a limit.</summary>
        public long? left;
    }

    /// <summary>What the player most needs to hear. A solver gives the first that applies.</summary>
    public enum AdviceKind
    {
        /// <summary>An entry that no solution has.</summary>
        [EnumMember(Value = "mistake")] Mistake,
        /// <summary>The puzzle cannot be won from here.</summary>
        [EnumMember(Value = "dead-end")] DeadEnd,
        /// <summary>Something must be found elsewhere first.</summary>
        [EnumMember(Value = "missing-clue")] MissingClue,
        /// <summary>The easiest step forward.</summary>
        [EnumMember(Value = "next")] Next,
    }

    /// <summary>The rooms that a player has been in or next to, and the doors between those.</summary>
    [Serializable, Preserve]
    public sealed class KnownMap
    {
        /// <summary>The rooms, in order of play.</summary>
        public KnownRoom[] rooms;
        /// <summary>The doors.</summary>
        public KnownDoor[] doors;
    }

    /// <summary>A room that a player has seen.</summary>
    [Serializable, Preserve]
    public sealed class KnownRoom
    {
        /// <summary>Its name on the map.</summary>
        public string id;
        /// <summary>Its name for the player.</summary>
        public string name;
        /// <summary>Whether it is the boss's.</summary>
        public bool boss;
        /// <summary>What the player has done there.</summary>
        public Visit visit;
    }

    /// <summary>What a player has done in a room.</summary>
    public enum Visit
    {
        /// <summary>They are in it.</summary>
        [EnumMember(Value = "here")] Here,
        /// <summary>They solved it.</summary>
        [EnumMember(Value = "solved")] Solved,
        /// <summary>They left it unsolved.</summary>
        [EnumMember(Value = "left")] Left,
        /// <summary>They have only seen its door.</summary>
        [EnumMember(Value = "not-entered")] NotEntered,
    }

    /// <summary>A door between two rooms that a player has seen.</summary>
    [Serializable, Preserve]
    public sealed class KnownDoor
    {
        /// <summary>Its position among the map's doors.</summary>
        public int door;
        /// <summary>The ids of its rooms.</summary>
        public string[] between;
        /// <summary>Whether it needs something that a room gives.</summary>
        public bool locked;
    }

    /// <summary>How hard the clock is pressing.</summary>
    public enum Zone
    {
        /// <summary>No hurry.</summary>
        [EnumMember(Value = "green")] Green,
        /// <summary>Time is passing.</summary>
        [EnumMember(Value = "amber")] Amber,
        /// <summary>Time is short.</summary>
        [EnumMember(Value = "red")] Red,
        /// <summary>Time is all but gone.</summary>
        [EnumMember(Value = "critical")] Critical,
    }

    /// <summary>Options that are independent of the setting and of each other. ``` use puzzlewright_difficulty::{AssistChange, Assists}; let slower = AssistChange { time_scale: Some(2.0), ..AssistChange::default() }; let assists = Assists::default().changed(slower)?; assert_eq!(assists.time_limit(60.0), Some(120.0)); # Ok::&lt;(), puzzlewright_difficulty::Error>(()) ```</summary>
    [Serializable, Preserve]
    public sealed class Assists
    {
        /// <summary>Hints have no price and no budget.</summary>
        public bool free_hints;
        /// <summary>Nothing has a time limit, and the clock never presses.</summary>
        public bool no_timer;
        /// <summary>Multiplies every time limit and threshold.</summary>
        public double time_scale;
        /// <summary>Asks views for colour-blind variants.</summary>
        public bool colorblind;
        /// <summary>Asks views for audio cues.</summary>
        public bool audio_cues;
    }

    /// <summary>What is known of the player in one genre.</summary>
    [Serializable, Preserve]
    public sealed class GenreSkill
    {
        /// <summary>The genre.</summary>
        public Genre genre;
        /// <summary>The skill, in logits from average.</summary>
        public double skill;
        /// <summary>Its standard deviation.</summary>
        public double uncertainty;
        /// <summary>Puzzles solved.</summary>
        public long solved;
        /// <summary>Puzzles failed, skipped or given away.</summary>
        public long failed;
        /// <summary>Hints taken.</summary>
        public long hints;
        /// <summary>Time spent, leaving out what was idle.</summary>
        public double seconds;
    }

    /// <summary>One multiplier that is in force.</summary>
    [Serializable, Preserve]
    public sealed class Factor
    {
        /// <summary>Where it comes from.</summary>
        public Source source;
        /// <summary>What it multiplies.</summary>
        public string quantity;
        /// <summary>By how much.</summary>
        public double value;
    }

    /// <summary>Where a `Factor` comes from. The sources multiply together and know nothing of each other.</summary>
    public enum Source
    {
        /// <summary>The chosen level.</summary>
        [EnumMember(Value = "level")] Level,
        /// <summary>The run's preset.</summary>
        [EnumMember(Value = "preset")] Preset,
        /// <summary>An assist.</summary>
        [EnumMember(Value = "assist")] Assist,
        /// <summary>Something that the player has earned.</summary>
        [EnumMember(Value = "upgrade")] Upgrade,
    }

    /// <summary>The second at which each zone after green begins.</summary>
    [Serializable, Preserve]
    public sealed class Thresholds
    {
        /// <summary>When amber begins.</summary>
        public double amber;
        /// <summary>When red begins.</summary>
        public double red;
        /// <summary>When critical begins.</summary>
        public double critical;
    }

    /// <summary>Where a time stands.</summary>
    [Serializable, Preserve]
    public sealed class Standing
    {
        /// <summary>The percentage of players who are slower.</summary>
        public double faster_than;
        /// <summary>Whether it earns the badge.</summary>
        public bool badge;
        /// <summary>The weakest evidence that it rests on.</summary>
        public Basis basis;
    }

    /// <summary>An entry of the presets' registry.</summary>
    [Serializable, Preserve]
    public sealed class KnobInForce
    {
        /// <summary>Its key.</summary>
        public string name;
        /// <summary>What a console calls it.</summary>
        public string label;
        /// <summary>The heading that a console lists it under.</summary>
        public string group;
        /// <summary>The least and the most that it may be.</summary>
        public double[] range;
        /// <summary>Its value under each preset, by lower-case name; 1 under any that is left out.</summary>
        public Dictionary<string, JToken> values;
        /// <summary>What it multiplies by now.</summary>
        public double factor;
    }

    /// <summary>Five ways to deliver help. Each is off when it is absent.</summary>
    [Serializable, Preserve]
    public sealed class Delivery
    {
        /// <summary>What a hint on request costs in coins. Without this, it costs time.</summary>
        public long? coins;
        /// <summary>Offer a hint after this many seconds with no move.</summary>
        public long? offer_after_seconds;
        /// <summary>Offer a hint after this many wrong answers.</summary>
        public long? offer_after_wrong;
        /// <summary>Highlight what can be touched after this many seconds with no move.</summary>
        public long? highlight_after_seconds;
        /// <summary>Who speaks the hints.</summary>
        public Companion companion;
    }

    /// <summary>A character who gives the hints.</summary>
    [Serializable, Preserve]
    public sealed class Companion
    {
        /// <summary>Their name.</summary>
        public string name;
        /// <summary>How they lead into a hint on each rung, lowest first. The last serves for any above it.</summary>
        public string[] openings;
    }

    /// <summary>A stable word for why a request was refused. Later releases may add more.</summary>
    public enum ErrorKind
    {
        /// <summary>The message is no request: not JSON, an unknown `do` or field, or a field of the wrong type.</summary>
        [EnumMember(Value = "bad-request")] BadRequest,
        /// <summary>A value is out of range, or does not hold together.</summary>
        [EnumMember(Value = "bad-value")] BadValue,
        /// <summary>There is no template, level, preset or the like of that name.</summary>
        [EnumMember(Value = "unknown-name")] UnknownName,
        /// <summary>No such puzzle is open, or there is no dungeon.</summary>
        [EnumMember(Value = "not-open")] NotOpen,
        /// <summary>The request makes no sense as things stand.</summary>
        [EnumMember(Value = "not-now")] NotNow,
        /// <summary>The puzzle's rules do not allow the action. The error is worded for the player.</summary>
        [EnumMember(Value = "illegal-action")] IllegalAction,
        /// <summary>The wallet cannot cover it.</summary>
        [EnumMember(Value = "cannot-pay")] CannotPay,
        /// <summary>The puzzle's hints are all used.</summary>
        [EnumMember(Value = "no-hints-left")] NoHintsLeft,
        /// <summary>Some text is not a puzzle, a theme or a translation.</summary>
        [EnumMember(Value = "unreadable")] Unreadable,
        /// <summary>The puzzle or the map cannot be finished.</summary>
        [EnumMember(Value = "unsolvable")] Unsolvable,
        /// <summary>No puzzle or hint was found within the fuel.</summary>
        [EnumMember(Value = "not-found")] NotFound,
        /// <summary>A save or a share code is not what was written.</summary>
        [EnumMember(Value = "damaged")] Damaged,
        /// <summary>A save or a share code comes from a later release.</summary>
        [EnumMember(Value = "newer")] Newer,
        /// <summary>There is no save at that path.</summary>
        [EnumMember(Value = "no-save")] NoSave,
        /// <summary>Storage failed.</summary>
        [EnumMember(Value = "storage")] Storage,
        /// <summary>The game cancelled it.</summary>
        [EnumMember(Value = "cancelled")] Cancelled,
        /// <summary>The engine failed, and has carried on.</summary>
        [EnumMember(Value = "internal")] Internal,
    }

    /// <summary>Something that happened unprompted.</summary>
    [Serializable, Preserve]
    public sealed class Notice
    {
        /// <summary>One of: zone, offer, highlight, clue, item, lore, quest, consequence, escaped, bark, unsaved, damage, time-up, closed, recovered, carried, unread.</summary>
        public string @event;
        public Zone? zone;
        public string text;
        public string[] focus;
        public string item;
        public int? done;
        public int? of;
        public JToken kind;
        public long? severity;
        public string key;
        public string cause;
        public long? taken;
        public long? puzzle;
        public string part;
    }

    /// <summary>A kind of `Consequence`. Saves hold its position.</summary>
    public enum Mishap
    {
        /// <summary>Its severity is damage.</summary>
        [EnumMember(Value = "trap")] Trap,
        /// <summary>Its severity is how far the guards are roused.</summary>
        [EnumMember(Value = "alarm")] Alarm,
        /// <summary>Its severity is the goodwill that the room's character loses.</summary>
        [EnumMember(Value = "disappointment")] Disappointment,
    }

    /// <summary>How a reply shows a puzzle.</summary>
    public enum View
    {
        /// <summary>The whole `scene`.</summary>
        [EnumMember(Value = "scene")] Scene,
        /// <summary>The `board`: the template's own data and the player's progress, in cells and numbers.</summary>
        [EnumMember(Value = "board")] Board,
        /// <summary>The `changes` since the last scene or changes that were sent for this puzzle.</summary>
        [EnumMember(Value = "changes")] Changes,
    }

    /// <summary>A graph of rooms. Names are compared in any letter case.</summary>
    [Serializable, Preserve]
    public sealed class Map
    {
        /// <summary>The room that play begins in; by default the first.</summary>
        public string start;
        /// <summary>The room that ends it; by default the last.</summary>
        public string exit;
        /// <summary>The rooms.</summary>
        public Place[] rooms;
        /// <summary>The doors, which open both ways.</summary>
        public Door[] doors;
    }

    /// <summary>One room of a map.</summary>
    [Serializable, Preserve]
    public sealed class Place
    {
        /// <summary>Its name.</summary>
        public string id;
        /// <summary>The keys and other things that finishing its puzzle gives.</summary>
        public string[] gives;
        /// <summary>What stands in it. Its puzzle is built from these where a template can be.</summary>
        public string[] props;
        /// <summary>Who is in it. The first of them sets its puzzle.</summary>
        public string[] characters;
    }

    /// <summary>A way between two rooms. It can be opened from a room whose puzzle is over.</summary>
    [Serializable, Preserve]
    public sealed class Door
    {
        /// <summary>One room.</summary>
        public string from;
        /// <summary>The other.</summary>
        public string to;
        /// <summary>A key that opening it uses up.</summary>
        public string key;
        /// <summary>Something that must have been found, and is kept.</summary>
        public string needs;
    }

    /// <summary>What `init` writes. ``` use puzzlewright::protocol::{Age, GameProfile}; use puzzlewright::puzzles::dungeon::Blueprint; let profile = GameProfile { age: Age::Children, ..GameProfile::default() }; assert_eq!(profile.shape(Blueprint::new(1.into())).band.highest().get(), 6); ```</summary>
    [Serializable, Preserve]
    public sealed class GameProfile
    {
        /// <summary>The kind of game.</summary>
        public GameKind? kind;
        /// <summary>Genres to favour.</summary>
        public Genre[] genres;
        /// <summary>How old the players are.</summary>
        public Age? age;
        /// <summary>How used to puzzles they are.</summary>
        public Skill? skill;
        /// <summary>Which puzzles must be faced.</summary>
        public Necessity? puzzles;
        /// <summary>How hints reach them.</summary>
        public Help? hints;
        /// <summary>What they need.</summary>
        public Need[] accessibility;
    }

    /// <summary>A kind of game.</summary>
    public enum GameKind
    {
        /// <summary>12 rooms, with a side room now and then.</summary>
        [EnumMember(Value = "adventure")] Adventure,
        /// <summary>20 rooms, many side rooms, and few word puzzles.</summary>
        [EnumMember(Value = "dungeon-crawler")] DungeonCrawler,
        /// <summary>6 rooms, and few puzzles that a host would have to simulate.</summary>
        [EnumMember(Value = "escape-room")] EscapeRoom,
        /// <summary>10 rooms in a line, and few puzzles that are typed.</summary>
        [EnumMember(Value = "puzzle-platformer")] PuzzlePlatformer,
    }

    /// <summary>An audience's age.</summary>
    public enum Age
    {
        /// <summary>The lower half of the level's tiers, and few puzzles that need a large vocabulary.</summary>
        [EnumMember(Value = "children")] Children,
        /// <summary>All but the highest tier.</summary>
        [EnumMember(Value = "teens")] Teens,
        /// <summary>All of them.</summary>
        [EnumMember(Value = "adults")] Adults,
    }

    /// <summary>An audience's skill.</summary>
    public enum Skill
    {
        /// <summary>The top third of the tiers is left out.</summary>
        [EnumMember(Value = "new")] New,
        /// <summary>None is.</summary>
        [EnumMember(Value = "casual")] Casual,
        /// <summary>The bottom third is.</summary>
        [EnumMember(Value = "expert")] Expert,
    }

    /// <summary>Which of a dungeon's puzzles must be faced. Even those can be skipped.</summary>
    public enum Necessity
    {
        /// <summary>All: on a generated map, every side room holds something that the way on needs.</summary>
        [EnumMember(Value = "required")] Required,
        /// <summary>Those on the way to the exit, and one side room of each hall.</summary>
        [EnumMember(Value = "mixed")] Mixed,
        /// <summary>Only the boss's and the exit's. A player may walk on past any other.</summary>
        [EnumMember(Value = "optional")] Optional,
    }

    /// <summary>A way of giving hints.</summary>
    public enum Help
    {
        /// <summary>They are free, and offered early.</summary>
        [EnumMember(Value = "generous")] Generous,
        /// <summary>They cost time, and are offered to a player who is stuck.</summary>
        [EnumMember(Value = "offered")] Offered,
        /// <summary>They cost time, and a guide offers and speaks them.</summary>
        [EnumMember(Value = "companion")] Companion,
        /// <summary>They cost time, and are never offered.</summary>
        [EnumMember(Value = "on-request")] OnRequest,
        /// <summary>They cost five coins, and are never offered.</summary>
        [EnumMember(Value = "paid")] Paid,
    }

    /// <summary>An accessibility need.</summary>
    public enum Need
    {
        /// <summary>Safe colours, with patterns.</summary>
        [EnumMember(Value = "colorblind")] Colorblind,
        /// <summary>Audio cues and descriptions, and few puzzles that are mostly pictures.</summary>
        [EnumMember(Value = "low-vision")] LowVision,
        /// <summary>No puzzle that is meant to be heard.</summary>
        [EnumMember(Value = "deaf")] Deaf,
        /// <summary>Twice the time.</summary>
        [EnumMember(Value = "more-time")] MoreTime,
        /// <summary>No time limit.</summary>
        [EnumMember(Value = "no-timer")] NoTimer,
    }
}
