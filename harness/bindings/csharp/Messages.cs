using System;
using Newtonsoft.Json;
using Newtonsoft.Json.Converters;

namespace Puzzlewright.Protocol
{
    /// <summary>Speaks to an <see cref="Engine"/> in typed messages.</summary>
    public static class Messages
    {
        private static readonly JsonSerializerSettings Settings = new JsonSerializerSettings
        {
            NullValueHandling = NullValueHandling.Ignore,
            // Text that looks like a date must stay as it is.
            DateParseHandling = DateParseHandling.None,
            Converters = { new StringEnumConverter() },
        };

        /// <summary>Sends a request, and blocks for its reply. A refusal has an `error`.</summary>
        public static Reply Ask(this Engine engine, Request request) => Read(engine.Ask(Write(request)));

        /// <summary>Queues a request. It is refused while 256 others await their replies.</summary>
        public static bool Send(this Engine engine, Request request) => engine.Send(Write(request));

        /// <summary>The next reply to <see cref="Send"/>, or null if none is ready.</summary>
        public static Reply PollReply(this Engine engine)
        {
            string json = engine.Poll();
            return json == null ? null : Read(json);
        }

        /// <summary>The whole session, for the game to keep.</summary>
        public static byte[] Save(this Engine engine) => Granted(engine.Ask(new SaveRequest())).bytes;

        /// <summary>Takes up what <see cref="Save"/> gave. The reply shows the latest puzzle.</summary>
        public static Reply Load(this Engine engine, byte[] save) =>
            Granted(engine.Ask(new LoadRequest { bytes = save ?? new byte[0] }));

        /// <summary>A request as JSON, as for a pipe to `puzzlewright serve`.</summary>
        public static string Write(Request request) => JsonConvert.SerializeObject(request, Settings);

        /// <summary>The reply in some JSON.</summary>
        public static Reply Read(string json) => JsonConvert.DeserializeObject<Reply>(json, Settings);

        private static Reply Granted(Reply reply)
        {
            if (reply.error != null) throw new InvalidOperationException(reply.error);
            return reply;
        }
    }

    /// <summary>Unity's linker keeps the constructor of whatever has an attribute of this name.</summary>
    internal sealed class PreserveAttribute : Attribute { }
}
