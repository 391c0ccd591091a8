using System;
using System.IO;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Threading;

namespace Puzzlewright.Example
{
    // The fields that this game reads and writes, in the form that Unity's JsonUtility takes too.
    public sealed class Reply { public string error; public string status; public Hint hint; }
    public sealed class Hint { public string text; public string[] actions; }
    public sealed class Act { public string @do = "act"; public string action; }

    /// <summary>Plays a puzzle by following hints, in the shape of a MonoBehaviour.</summary>
    internal sealed class Room
    {
        private Engine engine;
        private bool isSolved;

        private void Start()
        {
            engine = new Engine("{\"seed\": \"château\"}");
            engine.Send("{\"do\": \"start\", \"template\": \"gears\", \"tier\": 4}");
            engine.Send("{\"do\": \"hint\", \"rung\": 4}");
        }

        private void Update()
        {
            for (string json = engine.Poll(); json != null; json = engine.Poll())
            {
                Reply reply = Json.Read<Reply>(json);
                if (reply.error != null) throw new InvalidOperationException(reply.error);
                isSolved = reply.status == "solved";
                if (reply.hint == null) continue;

                Console.WriteLine(reply.hint.text);
                foreach (string action in reply.hint.actions)
                {
                    engine.Send(Json.Write(new Act { action = action }));
                }
            }
        }

        private void OnDestroy() => engine.Dispose();

        private static void Main()
        {
            var room = new Room();
            room.Start();
            int frame = 0;
            for (; !room.isSolved; frame++)
            {
                room.Update();
                Thread.Sleep(16);
            }
            room.OnDestroy();
            Console.WriteLine($"solved on frame {frame}");
        }
    }

    /// <summary>Stands in for JsonUtility.FromJson and ToJson.</summary>
    internal static class Json
    {
        public static T Read<T>(string json)
        {
            using (var stream = new MemoryStream(Encoding.UTF8.GetBytes(json)))
            {
                return (T)new DataContractJsonSerializer(typeof(T)).ReadObject(stream);
            }
        }

        public static string Write<T>(T value)
        {
            using (var stream = new MemoryStream())
            {
                new DataContractJsonSerializer(typeof(T)).WriteObject(stream, value);
                return Encoding.UTF8.GetString(stream.ToArray());
            }
        }
    }
}
