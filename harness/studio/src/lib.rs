//! The studio: one embedded page on loopback, to play puzzles, tune difficulty and read reports.
//!
//! Every scene and every number is made here. The page only lays them out.

mod api;
mod assets;
mod charts;
mod controls;
mod engines;
mod http;
mod probe;
mod report;
mod sections;

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use api::Api;
use puzzlewright_engine::difficulty::ValidConfig;
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use tiny_http::Server;

/// A server that is listening.
pub struct Studio {
    api: Api,
    server: Server,
    url: String,
}

impl Studio {
    /// Listens on a port of 127.0.0.1, or with 0 on any that is free.
    pub fn listen(catalogue: Catalogue, config: ValidConfig, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        // Connections inherit this. Without it, a reply's body waits 40 ms for its header's receipt.
        socket2::SockRef::from(&listener).set_tcp_nodelay(true)?;
        let url = format!("http://{}/", listener.local_addr()?);
        let server = Server::from_listener(listener, None).map_err(io::Error::other)?;
        Ok(Self { api: Api::new(catalogue, config), server, url })
    }

    /// Where the page is.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Answers requests for as long as the process lives.
    pub fn serve(&self) {
        // Each has a thread, so that no probe or stalled upload holds up play.
        std::thread::scope(|scope| {
            for request in self.server.incoming_requests() {
                let answer = || http::answer(request, &self.api);
                if let Err(cause) = std::thread::Builder::new().spawn_scoped(scope, answer) {
                    tracing::warn!(%cause, "no thread for a request");
                }
            }
        });
    }
}
