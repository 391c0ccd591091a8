using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Puzzlewright
{
    /// <summary>The engine, spoken to in JSON. Use it from one thread at a time.</summary>
    public sealed class Engine : IDisposable
    {
        private readonly EngineHandle handle;

        /// <summary>Starts an engine, with options as a JSON object.</summary>
        public Engine(string options)
        {
            handle = NativeMethods.pw_engine_new(Terminated(options));
            if (handle.IsInvalid) throw Failure();
        }

        /// <summary>Sends a request, and blocks for its reply.</summary>
        public string Ask(string request)
        {
            string reply = Copied(NativeMethods.pw_ask(handle, Terminated(request)));
            if (reply == null) throw Failure();
            return reply;
        }

        /// <summary>Queues a request. It is refused while 256 others await their replies.</summary>
        public bool Send(string request) => NativeMethods.pw_send(handle, Terminated(request));

        /// <summary>The next reply to <see cref="Send"/>, or null if none is ready.</summary>
        public string Poll() => Copied(NativeMethods.pw_poll(handle));

        /// <summary>Stops making the puzzle that is being made, if there is one.</summary>
        public void Cancel() => NativeMethods.pw_cancel(handle);

        /// <summary>Finishes every request that was sent, and stops the engine's threads.</summary>
        public void Dispose() => handle.Dispose();

        // Strings cross as bytes, since the default marshalling on Windows is not UTF-8.
        private static byte[] Terminated(string text) => Encoding.UTF8.GetBytes(text + "\0");

        private string Copied(IntPtr text)
        {
            string copy = Marshal.PtrToStringUTF8(text);
            // The text is the engine's, which must not be collected until it has been read.
            GC.KeepAlive(handle);
            return copy;
        }

        private Exception Failure() => new InvalidOperationException(Copied(NativeMethods.pw_last_error()));
    }

    internal sealed class EngineHandle : SafeHandle
    {
        public EngineHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            NativeMethods.pw_engine_free(handle);
            return true;
        }
    }

    internal static class NativeMethods
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "puzzlewright_ffi";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        internal static extern EngineHandle pw_engine_new(byte[] options);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void pw_engine_free(IntPtr engine);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pw_ask(EngineHandle engine, byte[] request);

        [DllImport(Library, CallingConvention = C)]
        [return: MarshalAs(UnmanagedType.I1)]
        internal static extern bool pw_send(EngineHandle engine, byte[] request);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pw_poll(EngineHandle engine);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void pw_cancel(EngineHandle engine);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr pw_last_error();
    }
}
