using System;
using System.Linq;
using System.Threading;
using Puzzlewright.Protocol;

namespace Puzzlewright.Example
{
    /// <summary>Takes up a saved puzzle and plays it by hints, in the shape of a MonoBehaviour.</summary>
    internal sealed class Room
    {
        private Engine engine;
        private bool isSolved;

        private static byte[] PlayYesterday()
        {
            using (var earlier = new Engine("{\"seed\": \"château\"}"))
            {
                earlier.Ask(new StartRequest { template = "gears", tier = 4 });
                return earlier.Save();
            }
        }

        private void Start()
        {
            engine = new Engine("{}");
            Scene scene = engine.Load(PlayYesterday()).scene;
            Console.WriteLine(scene.goal);
            foreach (Element element in scene.elements.Where(it => it.actions.Length > 0))
            {
                Console.WriteLine($"{element.tone} {element.shape.kind} at {element.area.x}, {element.area.y}");
            }
            engine.Send(new HintRequest { rung = 4 });
        }

        private void Update()
        {
            for (Reply reply = engine.PollReply(); reply != null; reply = engine.PollReply())
            {
                if (reply.error != null) throw new InvalidOperationException(reply.error);
                isSolved = reply.status == Status.Solved;
                if (reply.hint == null) continue;

                Console.WriteLine(reply.hint.text);
                foreach (string action in reply.hint.actions)
                {
                    engine.Send(new ActRequest { action = action });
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
}
